import type { Messages } from '../types';

export const campaign: Messages['campaign'] = {};
