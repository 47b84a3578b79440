/** The way from what was imported to a playable maze, for the library and the commands alike. */
import type { Imported } from '../game/import/importText';
import type { Draft } from '../game/level/draft';
import { validate, type LevelMap } from '../game/level/levelMap';
import type { Shared } from '../game/link/code';
import { MazeError, remarkOn, type Remark, type Remarked } from './problems';

export type Opened = Remarked<{ readonly shared: Shared; readonly notices: readonly Remark[] }>;

/** Puts a reading into words. `advice` follows the message of a failure. */
export function worded(read: Imported, advice?: string): Opened {
  if (read.ok) return { ok: true, shared: read.shared, notices: read.notices.map(remarkOn) };
  const problem = remarkOn(read.problem);
  const message = advice ? `${problem.message} ${advice}` : problem.message;
  return { ok: false, problem: { ...problem, message } };
}

export interface Examined {
  readonly problems: readonly Remark[];
  /** Absent if any problem is an error. */
  readonly level?: LevelMap;
}

export function examine(draft: Draft, notices: readonly Remark[] = []): Examined {
  // Frozen, since mazes share their presets, and the engine keeps tables for each maze.
  const { problems, level } = validate({ ...draft, rules: Object.freeze({ ...draft.rules }) });
  return { problems: [...problems.map(remarkOn), ...notices], level: Object.freeze(level) };
}

export function playable(draft: Draft, notices?: readonly Remark[]): LevelMap {
  const { problems, level } = examine(draft, notices);
  if (!level) throw new MazeError(problems);
  return level;
}
