import { Tile } from '../../../game/level/tiles';
import type { BoardView } from '../boardView';
import { CHOMPS } from '../scene';
import type { LitWalls } from './litWalls';

/** Short enough to fit between two frames on a slow phone. */
const SLICE_MS = 2;
const GAP_MS = 20;

function* drawingAhead({ stamps, level }: BoardView, walls: LitWalls): Generator<unknown> {
  for (let direction = 0; direction < 4; direction++) {
    yield stamps.arrow(direction);
    for (const gape of CHOMPS) yield stamps.player(direction, gape);
    for (const { look } of level.ghosts)
      for (const sway of [0, 1]) yield stamps.ghost(look, 'hunting', direction, sway);
  }
  if (level.cells.includes(Tile.power)) yield* walls.drawingAhead();
}

/** Draws the everyday stamps ahead of need, so that play does not stutter. Returns how to stop. */
export function prepareStamps(view: BoardView, walls: LitWalls): () => void {
  const work = drawingAhead(view, walls);
  const timer = setInterval(() => {
    for (const until = performance.now() + SLICE_MS; performance.now() < until;)
      if (work.next().done) return clearInterval(timer);
  }, GAP_MS);
  return () => clearInterval(timer);
}
