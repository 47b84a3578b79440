import { bestOf } from '../../bestOf';
import { flood } from '../../flood';
import { likeness } from './likeness';
import { beside, cellsOf, isOnEdge, largestArea, shareOf, type Mark, type Sheet } from './sheet';

/** Cells looked at, after which the best so far stands. Only the largest grids come near it. */
const MOST_WORK = 20_000_000;
const CORRIDOR_CANDIDATES = 4;
const IMPROVED_CANDIDATES = 5;
const FEW = 4;
const CLUMP = 12;

type Walls = ReadonlySet<Mark>;

/** What a symbol says for being a wall, or against. */
function leaning(sheet: Sheet, { symbol, hint, cells }: Mark): number {
  const weight = 3 + 0.75 * Math.min(cells.length, 20);
  if (symbol === ' ') return -weight - cells.length / 2;
  if (hint === 'wall') return weight + (/[\u2500-\u257f]/.test(symbol) ? cells.length : 0);
  if (hint === undefined || symbol === '_') return 0;
  if (hint === 'pellet' || hint === 'floor') return -weight;
  if (cells.length > 16 || cells.every((cell) => isOnEdge(sheet, cell))) return 0;
  // Tile sets are spelt in letters too, so a letter says less.
  return hint === 'door' ? -1 : -weight / (/^[a-z]$/.test(symbol) ? 3 : 1);
}

/** Most grids have one wall symbol, so a second must earn its place. In a tile set, most are walls. */
function plausibility(walls: readonly Mark[]): number {
  if (walls.length <= 2) return walls.length === 2 ? -4 : 0;
  const isTileSet = walls.filter(({ cells }) => cells.length > FEW).length > 2;
  const credit = ({ cells }: Mark) => (isTileSet ? 0.3 * Math.min(cells.length, CLUMP) : 0.1);
  return walls.reduce((sum, mark) => sum + credit(mark), -4.9);
}

const openCells = (sheet: Sheet, walls: Walls) =>
  cellsOf(
    sheet,
    sheet.marks.filter((mark) => !walls.has(mark)),
  );

/** The symbols that mostly stand where a run of this one stops, as junctions and power pellets do. */
function continuing(sheet: Sheet, { id, cells }: Mark): Mark[] {
  const ahead = new Set<number>();
  for (const cell of cells) {
    const behind = beside(sheet, cell).filter((next) => sheet.ids[next] === id);
    if (behind.length === 1) ahead.add(2 * cell - behind[0]);
  }
  return sheet.marks.filter((mark) => shareOf(mark.cells, (cell) => ahead.has(cell)) > 0.6);
}

/** The symbols that, taken as walls, leave the rest most like a maze. */
export function guessWalls(sheet: Sheet): Walls {
  const { marks } = sheet;
  const leanings = marks.map((mark) => leaning(sheet, mark));
  let work = 0;

  /** Moves one symbol at a time into the walls or out, for as long as that helps. */
  function improve(start: Iterable<Mark>, movable: readonly Mark[], mostWork = MOST_WORK) {
    const walls = new Set(start);
    const open = openCells(sheet, walls);
    const measure = () => {
      work += open.length + walls.size;
      const said = [...walls].reduce((sum, { id }) => sum + leanings[id], 0);
      return likeness(sheet, open) + plausibility([...walls]) + said;
    };
    const flip = (mark: Mark) => {
      if (!walls.delete(mark)) walls.add(mark);
      for (const cell of mark.cells) open[cell] ^= 1;
    };
    let score = measure();
    for (let at = 0, idle = 0; idle < movable.length && work < mostWork; at++, idle++) {
      const mark = movable[at % movable.length];
      flip(mark);
      const tried = measure();
      if (tried > score + 1e-6) [score, idle] = [tried, 0];
      else flip(mark);
    }
    return { walls, score };
  }

  const border = bestOf(marks, ({ symbol, cells }) =>
    symbol === ' ' ? 0 : cells.filter((cell) => isOnEdge(sheet, cell)).length,
  )!;
  const allBut = (...open: Mark[]) => marks.filter((mark) => !open.includes(mark));
  const common = marks.slice(0, CORRIDOR_CANDIDATES);
  const starts = [
    [border],
    ...common.map((mark) => allBut(mark, ...continuing(sheet, mark))),
    ...common.flatMap((mark, at) => common.slice(at + 1).map((other) => allBut(mark, other))),
  ];
  const candidates = starts
    .map((walls) => improve(walls, []))
    .sort((a, b) => b.score - a.score)
    .slice(0, IMPROVED_CANDIDATES)
    .map(({ walls }) => improve(walls, marks, MOST_WORK * 0.8));
  const walls = withoutContents(sheet, bestOf(candidates, ({ score }) => score)!.walls);
  // A door shows its worth only once the house behind it is open.
  return improve(
    walls,
    [...walls].filter(({ cells }) => cells.length <= FEW),
  ).walls;
}

/** Takes out what walls enclose or shut out: a sealed house, the outside, and ghosts in a room. */
function withoutContents(sheet: Sheet, walls: Walls): Walls {
  const { width, marks, ids } = sheet;
  const near = new Uint8Array(ids.length);
  for (const cell of largestArea(sheet, openCells(sheet, walls)))
    for (const middle of [cell - width, cell, cell + width]) near.fill(1, middle - 1, middle + 2);
  const facing = ({ cells }: Mark) => cells.filter((cell) => near[cell]).length;
  const allFacing = [...walls].reduce((sum, mark) => sum + facing(mark), 0);
  const isHidden = (mark: Mark) =>
    facing(mark) < Math.min(mark.cells.length / 5, allFacing / 20) &&
    (mark.cells.length > 2 * FEW || !mark.cells.some((cell) => isOnEdge(sheet, cell)));
  const isClump = ({ id, cells }: Mark) => {
    if (cells.length < 2 || cells.length > CLUMP || walls.size === 1) return false;
    const isWall = (cell: number) => walls.has(marks[ids[cell]]);
    const clump = flood([cells[0]], (cell) => beside(sheet, cell).filter(isWall), CLUMP);
    return clump.size === cells.length && [...clump].every((cell) => ids[cell] === id);
  };
  return new Set(
    [...walls].filter((mark) => mark.hint === 'wall' || !(isHidden(mark) || isClump(mark))),
  );
}
