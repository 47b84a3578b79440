import { bestOf } from '../../bestOf';
import { flood } from '../../flood';
import { clamp } from '../../geometry';
import { LIMITS } from '../../level/limits';
import { outwardness } from './food';
import { beside, isOnEdge, placeOf, shareOf, type Mark, type Sheet } from './sheet';

const USUAL_GHOSTS = 4;
const HUDDLE_STEPS = 3;

/** Shares out the symbols that are left. The player is alone, and ghosts huddle or are shut in. */
export function guessActors(
  sheet: Sheet,
  open: Uint8Array,
  reach: ReadonlySet<number>,
  left: readonly Mark[],
): { player?: Mark; ghosts: Mark[]; power?: Mark } {
  const marks = left.filter(({ hint, cells, symbol }) =>
    hint === 'ghost'
      ? cells.length <= LIMITS.ghosts
      : hint !== 'floor' &&
        cells.length <= (symbol === '0' ? 1 : 2 * USUAL_GHOSTS) &&
        (cells.length === 1 || shareOf(cells, (cell) => isOnEdge(sheet, cell)) < 0.5),
  );
  const singles = marks.filter(({ cells }) => cells.length === 1);
  const groups = marks.filter(({ cells }) => cells.length > 1);
  const company = new Set(
    marks.flatMap(({ cells, hint }) => (cells.length === 1 || hint === 'ghost' ? cells : [])),
  );
  const isShutIn = ({ cells }: Mark) => cells.every((cell) => !reach.has(cell));
  const openBeside = (cell: number) => beside(sheet, cell).filter((next) => open[next]);
  const isHuddled = ({ cells: [cell] }: Mark) => {
    let near = new Set([cell]);
    for (let step = 0; step < HUDDLE_STEPS; step++)
      near = new Set([...near, ...[...near].flatMap(openBeside)]);
    return [...near].some((other) => other !== cell && company.has(other));
  };

  // Beside Blinky, Inky and Clyde, a P may be Pinky.
  const hasPinky = ['B', 'I', 'C'].every((name) => singles.some(({ symbol }) => symbol === name));
  const saidOf = ({ hint, symbol }: Mark) => {
    if (symbol === 'P') return hasPinky && singles.length > USUAL_GHOSTS ? 1 : 7;
    return hint === 'player' ? 5 : hint === 'ghost' ? -2.5 : 0;
  };
  const playerScore = (mark: Mark) => {
    const [across, down] = placeOf(sheet, mark.cells[0]);
    // Starts are low in the middle, or else first in reading order. The very centre is the ghosts'.
    const low = (1 - Math.abs(across)) * clamp(0.2 + 3 * down, 0, 1.2);
    const place = Math.max(low, -(across + down) / 2) / 2;
    return 1.5 + saidOf(mark) + place - (isHuddled(mark) ? 3 : 0) - (isShutIn(mark) ? 6 : 0);
  };
  const player = bestOf(
    singles.filter((mark) => playerScore(mark) > 0),
    playerScore,
  );

  const others = singles.filter((mark) => mark !== player);
  // One stray symbol in a corner, where the ghosts have their own, is a lone power pellet.
  const strays = others.filter(({ hint }) => hint === undefined);
  const isCornered = (mark: Mark) =>
    strays.length === 1 &&
    strays[0] === mark &&
    others.length === 2 &&
    outwardness(sheet, mark) > 0.6 &&
    !isShutIn(mark);
  const power = others.find(isCornered);
  const sure = [
    ...groups.filter(({ hint }) => hint === 'ghost'),
    ...others.filter(
      (mark) =>
        mark.hint === 'ghost' ||
        mark.symbol === '@' ||
        isShutIn(mark) ||
        (isHuddled(mark) && !isCornered(mark)),
    ),
  ];
  const count = sure.reduce((sum, { cells }) => sum + cells.length, 0);
  if (count >= USUAL_GHOSTS || sure.some(({ symbol }) => /^G$|ghost/i.test(symbol)))
    return { player, ghosts: withinLimit(sure), power };

  /** A house's own symbol fills it, and runs out through its doorway. */
  const isHouseFloor = ({ id, cells }: Mark) => {
    const joined = flood([cells[0]], (cell) =>
      beside(sheet, cell).filter((next) => sheet.ids[next] === id),
    );
    if (joined.size < cells.length) return false;
    const rows = new Set(cells.map((cell) => Math.floor(cell / sheet.width))).size;
    const columns = new Set(cells.map((cell) => cell % sheet.width)).size;
    return cells.length > USUAL_GHOSTS || rows * columns > cells.length;
  };
  const isWideStart = ({ hint, cells }: Mark) => !player && hint === 'player' && cells.length === 2;
  const group = bestOf(
    groups.filter((mark) => !sure.includes(mark) && !isHouseFloor(mark) && !isWideStart(mark)),
    (mark) => (isShutIn(mark) ? 4 : 0) - Math.abs(mark.cells.length + count - USUAL_GHOSTS),
  );
  const loners = group && group.cells.length > 2 ? [] : others.filter((mark) => mark !== power);
  return {
    player,
    ghosts: withinLimit([...new Set([...sure, ...loners, ...(group ? [group] : [])])]),
    power,
  };
}

function withinLimit(ghosts: readonly Mark[]): Mark[] {
  let count = 0;
  return ghosts.filter(({ cells }) => (count += cells.length) <= LIMITS.ghosts);
}
