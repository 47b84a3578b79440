import type { Messages } from '../types';

export const shell: Messages['shell'] = {};
