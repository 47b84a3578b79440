import type { early } from './en/early';
import type { en } from './en/index';

/** English is the model: another language fails to compile until it has every one of these. */
export type Messages = typeof en;

/** The part of them that a link needs before play. */
export type EarlyMessages = typeof early;
