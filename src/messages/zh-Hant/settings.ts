import type { Messages } from '../types';

export const settings: Messages['settings'] = {};
