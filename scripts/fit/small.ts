import { draftsIn } from '../../bench/gadgetMazes';
import { randomBelow } from '../../src/game/engine/random';
import { blankGrid, draftOf, type Draft } from '../../src/game/level/draft';
import { anyTileOfChar, Tile } from '../../src/game/level/tiles';

const SCATTERED = 40;

function transposed(draft: Draft): Draft {
  const { width, height, cells } = draft;
  const turned = cells.map((_, at) => cells[(at % height) * width + Math.floor(at / height)]);
  return { ...draft, width: height, height: width, cells: turned };
}

/** A room with rocks and things strewn in it, as an ice puzzle or a program's puzzle has. */
function scattered(seed: number): Draft {
  const chance = { random: seed };
  const below = (bound: number) => randomBelow(chance, bound);
  const [width, height] = [7 + below(7), 5 + below(6)];
  const { cells } = blankGrid(width, height, Tile.wall);
  const inside = () => (1 + below(height - 2)) * width + 1 + below(width - 2);
  const rocks = 15 + below(25);
  for (let y = 1; y < height - 1; y++)
    for (let x = 1; x < width - 1; x++) if (below(100) >= rocks) cells[y * width + x] = Tile.floor;
  const things = `${'~'.repeat(below(2) * 12)}${'.'.repeat(below(6))}K@W${'A'.repeat(below(2))}P`;
  for (const char of things) cells[inside()] = anyTileOfChar(char)!;
  return draftOf({ width, height, cells });
}

/** What the priors for small mazes are fitted to: puzzles.txt three ways up, and scattered rooms. */
export function smallTrainingSet(): Draft[] {
  const drawn = draftsIn(new URL('puzzles.txt', import.meta.url)).flatMap((draft) => [
    draft,
    { ...draft, cells: draft.cells.toReversed() },
    transposed(draft),
  ]);
  return [...drawn, ...Array.from({ length: SCATTERED }, (_, seed) => scattered(seed))];
}
