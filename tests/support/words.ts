import { describeProblem } from '../../src/messages/describe';
import { en } from '../../src/messages/en/index';

/** A problem with the English sentence that a user would be shown. */
export const worded = (problem) => ({ ...problem, message: describeProblem(en, problem) });
