import { frightWarningMs } from '../../game/engine/fright';
import type { GameState } from '../../game/engine/state';
import { NONE, RIGHT } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import type { Recording } from '../../game/run/recording';
import { ASLEEP, ghostColour } from '../../ui/board/actorArt';
import { DETAILED_CELL } from '../../ui/board/paintMaze';
import { RESTING_GAPE, stampsFor, type Stamp } from '../../ui/board/stamps';
import type { Theme } from '../../ui/board/themes';
import { tileToShow } from '../../ui/play/shownTiles';
import type { Playback } from '../state/insightSlice';
import type { Marker } from './marker';

/** One step of a route, which is shown in place of the maze as it is drawn. */
export interface Moment {
  readonly route: Recording;
  readonly step: number;
  readonly game: GameState;
  /** What lies on each cell by then, with no actors. */
  readonly terrain: Draft;
}

export function momentOf(
  route: Recording | undefined,
  playback: Playback | undefined,
  last?: Moment,
): Moment | undefined {
  if (!route || playback?.moves !== route.moves) return undefined;
  const { step } = playback;
  if (last?.route === route && last.step === step) return last;
  const game = route.stateAt(step);
  const { level } = game.board;
  const cells = level.cells.map((_, cell) => tileToShow(game, cell));
  return { route, step, game, terrain: { ...level, cells } };
}

/** Where a cell is too small for a picture, an actor is a dot this many CSS pixels in radius. */
const DOT = 3;

export function drawActors(marker: Marker, game: GameState, theme: Theme, size: number): void {
  const { pen } = marker;
  const { level, rules } = game.board;
  const stamps = () => stampsFor(theme.inColour(level.colour), size);
  function place(cell: number, colour: string, stampOf: () => Stamp) {
    const [x, y] = marker.middleOf(cell);
    if (size < DETAILED_CELL)
      return marker.stroke(colour, DOT, 0, () =>
        pen.arc(x, y, (DOT / 2) * marker.pixel, 0, 2 * Math.PI),
      );
    const stamp = stampOf();
    const side = stamp.width / size;
    pen.drawImage(stamp, x - side / 2, y - side / 2, side, side);
  }
  const facing = game.direction === NONE ? RIGHT : game.direction;
  place(game.cell, theme.player, () => stamps().player(facing, RESTING_GAPE));
  const warns = game.frightUntil - game.time <= frightWarningMs(rules);
  game.ghosts.forEach(({ cell, mode, asleep, direction }, index) => {
    const { look } = level.ghosts[index];
    const guise = mode === 'frightened' && warns ? 'warning' : mode;
    place(cell, ghostColour(theme, look, guise), () =>
      stamps().ghost(look, guise, asleep ? ASLEEP : direction, 0),
    );
  });
}
