import { flood } from '../../flood';
import { beside, isOnEdge, shareOf, type Mark, type Sheet } from './sheet';

const WIDEST_DOOR = 4;
const HOUSE_CELLS = { least: 3, most: 80 };

/** The step through a gap in a wall that these cells fill from side to side, if they do. */
function stepThrough({ width }: Sheet, open: Uint8Array, cells: readonly number[]) {
  const fills = (step: number) =>
    cells.every((cell, at) => cell === cells[0] + at * step) &&
    !open[cells[0] - step] &&
    !open[cells[0] + cells.length * step];
  return fills(1) ? width : fills(width) ? 1 : undefined;
}

/** A door fills a gap in a wall, and shuts off a small room that is no part of the corridors. */
export function isDoor(sheet: Sheet, open: Uint8Array, mark: Mark, corridor: Mark): boolean {
  const { cells, hint } = mark;
  if (mark === corridor || cells.length === 0) return false;
  if (cells.some((cell) => isOnEdge(sheet, cell))) return false;
  // A letter may as well be a ghost's, so it must look like a door too.
  if (hint === 'door' && !/^[A-Z]$/.test(mark.symbol)) return cells.length <= 2 * WIDEST_DOOR;
  const saysOtherwise =
    hint === 'ghost' || hint === 'player' || hint === 'pellet' || hint === 'floor';
  if (cells.length > WIDEST_DOOR || saysOtherwise || (hint === 'power' && cells.length === 1))
    return false;
  const step = stepThrough(sheet, open, cells);
  if (step === undefined) return false;

  const isInside = (cell: number) => open[cell] === 1 && sheet.ids[cell] !== mark.id;
  const sideways = step === 1 ? sheet.width : 1;
  return [step, -step].some((inwards) => {
    const porch = cells.map((cell) => cell + inwards).filter(isInside);
    const room = flood(porch, (cell) => beside(sheet, cell).filter(isInside), HOUSE_CELLS.most);
    if (room.size < HOUSE_CELLS.least || room.size > HOUSE_CELLS.most) return false;
    if (cells.some((cell) => room.has(cell - inwards))) return false;
    const widens = porch.some((cell) => room.has(cell - sideways) || room.has(cell + sideways));
    const bare = shareOf([...room], (cell) => sheet.ids[cell] !== corridor.id);
    return widens && (bare > 0.5 || (cells.length > 1 && room.size < corridor.cells.length / 4));
  });
}
