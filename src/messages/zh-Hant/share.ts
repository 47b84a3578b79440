import type { Messages } from '../types';

export const share: Messages['share'] = {};
