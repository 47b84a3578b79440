import type { Messages } from '../types';

export const library: Messages['library'] = {};
