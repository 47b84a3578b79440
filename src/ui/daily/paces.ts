import { PRESETS } from '../../game/level/rules';

/** Enough of each kind's rules to tell a win in time or in steps, without making its maze. */
export const PACES = { chase: PRESETS.arcade, puzzle: PRESETS.puzzle };
