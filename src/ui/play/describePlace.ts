import type { GameState } from '../../game/engine/state';
import { DOWN, LEFT, pointOf, RIGHT, UP } from '../../game/geometry';
import { isOpen } from '../../game/run/turns';
import type { Messages } from '../../messages/types';

const WAYS = [
  ['up', UP],
  ['down', DOWN],
  ['left', LEFT],
  ['right', RIGHT],
] as const;
/** A ghost within this many cells is worth a warning. */
const NEAR_CELLS = 3;

/** For a player who cannot see the board: where they are, the ways on, and the nearest danger. */
export function describePlace(t: Messages, state: GameState): string {
  const { level } = state.board;
  const { spoken } = t.play;
  const [x, y] = pointOf(level, state.cell);
  const [nearest] = state.ghosts
    .filter(({ mode }) => mode === 'hunting')
    .map(({ cell }) => pointOf(level, cell))
    .map((place) => ({ place, away: Math.abs(place[0] - x) + Math.abs(place[1] - y) }))
    .filter(({ away }) => away <= NEAR_CELLS)
    .sort((a, b) => a.away - b.away);
  const open = WAYS.filter(([, direction]) => isOpen(state, direction)).map(([name]) => name);
  return t.game.sentences([
    spoken.at([x, y]),
    spoken.open(open),
    nearest && spoken.ghostAt(nearest.place),
  ]);
}
