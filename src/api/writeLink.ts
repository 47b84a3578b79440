import { cleanName } from '../game/level/draft';
import type { LevelMap } from '../game/level/levelMap';
import { LIMITS } from '../game/level/limits';
import { refuseName } from '../game/level/refusals';
import type { Shared } from '../game/link/code';
import { codeFragment } from '../game/link/link';
import { longestRun } from '../game/link/runCode';
import { api } from '../messages/en/api';
import { checkMaze, checkOptions, checkText, shown } from './arguments';
import { errorFor, MazeError, remark } from './problems';
import { checkedMoves } from './replay';

export interface LinkOptions {
  /** The address of a site. Without one the link is only its `#m=...`, which the commands read too. */
  readonly base?: string;
  /** Makes it a challenge, whose run can be watched and raced. */
  readonly moves?: string;
  /** A pack's name, or a challenger's nickname. */
  readonly name?: string;
}

function single(draft: LevelMap, { moves, name }: LinkOptions): Shared {
  checkMaze(draft);
  if (moves === undefined) return { kind: 'maze', draft };
  const run = checkedMoves(moves);
  const most = longestRun(draft);
  if (run.length > most)
    throw new MazeError([remark('error', 'replay-too-long', api.runTooLong(most))]);
  return { kind: 'run', draft, moves: run, name };
}

function pack(drafts: readonly LevelMap[], { moves, name: typed = '' }: LinkOptions): Shared {
  if (moves !== undefined) throw new TypeError(api.movesForPack);
  if (drafts.length === 0 || drafts.length > LIMITS.packMazes)
    throw new RangeError(api.packSize(LIMITS.packMazes));
  drafts.forEach(checkMaze);
  const name = cleanName(typed);
  const refusal = refuseName('pack', name);
  if (refusal) throw errorFor(refusal.problem);
  return { kind: 'pack', name, drafts };
}

/** @internal */
export const isBase = (base: string): boolean => /^https?:/i.test(base) && URL.canParse(base);

/** Takes any draft, since a maze with errors can be sent to be mended. @internal */
export function linkTo(shared: Shared, base?: string): string {
  const fragment = codeFragment(shared);
  return base === undefined ? fragment : new URL(fragment, base).href;
}

/** A link to a maze, to a run on it, or to a pack of several. */
export function writeLink(
  mazes: LevelMap | readonly LevelMap[],
  options: LinkOptions = {},
): string {
  checkOptions(options, ['base', 'moves', 'name']);
  const { base, name = '' } = options;
  checkText(name);
  if (base !== undefined && !isBase(base)) throw new TypeError(api.badBase(shown(base)));
  return linkTo(
    Array.isArray(mazes) ? pack(mazes, options) : single(mazes as LevelMap, options),
    base,
  );
}
