import type { Messages } from '../types';

export const editor: Messages['editor'] = {};
