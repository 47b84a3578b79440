import type { Messages } from '../types';

export const importing: Messages['importing'] = {};
