import { textContent } from '../game/import/fileContent';
import { importText } from '../game/import/importText';
import type { LevelMap } from '../game/level/levelMap';
import { draftsIn } from '../game/link/draftsIn';
import { api } from '../messages/en/api';
import { checkText } from './arguments';
import { playable, worded } from './opening';
import { MazeError, remark } from './problems';

export interface LinkContents {
  /** One, unless it is a pack. */
  readonly mazes: readonly LevelMap[];
  /** The run of a challenge. */
  readonly moves?: string;
  /** A pack's name, or a challenger's nickname. */
  readonly name?: string;
}

/** All that a link or a code holds. Throws a `MazeError` unless each maze in it can be played. */
export function readLink(link: string): LinkContents {
  checkText(link);
  const read = importText(textContent(link).text);
  const opened = worded(read, !read.ok && read.grids ? api.needsLegend : undefined);
  if (!opened.ok) throw new MazeError([opened.problem]);
  const { shared, notices } = opened;
  return {
    mazes: draftsIn(shared).map((draft) => playable(draft, notices)),
    ...(shared.kind === 'run' && { moves: shared.moves }),
    ...(shared.kind !== 'maze' && shared.name && { name: shared.name }),
  };
}

/** Reads level text, another known alphabet, a link or a code. Throws a `MazeError` unless it can be played. */
export function readMaze(text: string): LevelMap {
  const { mazes } = readLink(text);
  if (mazes.length === 1) return mazes[0];
  throw new MazeError([remark('error', 'several-mazes', api.severalMazes(mazes.length))]);
}
