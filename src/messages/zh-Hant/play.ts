import type { Messages } from '../types';

export const play: Messages['play'] = {};
