import type { LevelMap } from '../level/levelMap';
import { distancesFrom, neighbour, NONE } from '../level/neighbours';
import type { Rules } from '../level/rules';
import { isPellet, Tile } from '../level/tiles';

/** Look-up tables that every game on one level shares. */
export interface Board {
  readonly level: LevelMap;
  readonly rules: Rules;
  readonly columnOf: Uint8Array;
  readonly rowOf: Uint8Array;
  /** At `cell * 4 + direction`: where the step leads, or NONE. */
  readonly playerExits: Int32Array;
  /** The same for a ghost that is out and about, which never enters a house. */
  readonly ghostExits: Int32Array;
  /** A number for each house, on its floor and doors; 0 elsewhere. */
  readonly houseOf: Int32Array;
  /** A ghost's steps to the nearest cell that the player can reach. */
  readonly stepsOut: Int32Array;
  readonly pelletCells: readonly number[];
  /** Each cell's place in `pelletCells`, or NONE. */
  readonly pelletOf: Int32Array;
  /** Its place among the ghosts, or NONE. */
  readonly firstChaser: number;
  readonly waysHome: Map<number, Int32Array>;
  readonly farCells: Map<number, number>;
}

const boards = new WeakMap<LevelMap, Board>();

export function boardOf(level: LevelMap): Board {
  const board = boards.get(level) ?? buildBoard(level);
  boards.set(level, board);
  return board;
}

function buildBoard(level: LevelMap): Board {
  const { cells, width } = level;
  const reach = distancesFrom(level, [level.start], 'player');
  const columnOf = new Uint8Array(cells.length);
  const rowOf = new Uint8Array(cells.length);
  const pelletOf = new Int32Array(cells.length).fill(NONE);
  const pelletCells: number[] = [];
  const reachable: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    columnOf[cell] = cell % width;
    rowOf[cell] = cell / width;
    if (isPellet(cells[cell])) pelletOf[cell] = pelletCells.push(cell) - 1;
    if (reach[cell] !== NONE) reachable.push(cell);
  }

  const stepsOut = distancesFrom(level, reachable, 'ghost');
  const houseOf = findHouses(level, stepsOut);
  const playerExits = new Int32Array(cells.length * 4);
  const ghostExits = new Int32Array(cells.length * 4);
  for (let exit = 0; exit < playerExits.length; exit++) {
    playerExits[exit] = neighbour(level, exit >> 2, exit & 3, 'player');
    const next = neighbour(level, exit >> 2, exit & 3, 'ghost');
    ghostExits[exit] = next === NONE || houseOf[next] > 0 ? NONE : next;
  }
  return {
    level,
    rules: level.rules,
    columnOf,
    rowOf,
    playerExits,
    ghostExits,
    houseOf,
    stepsOut,
    pelletCells,
    pelletOf,
    firstChaser: level.ghosts.findIndex((ghost) => ghost.behaviour === 'chaser'),
    waysHome: new Map(),
    farCells: new Map(),
  };
}

/** Floor that only ghosts can reach, with its doors. A door with no such floor is just a gate. */
function findHouses(level: LevelMap, stepsOut: Int32Array): Int32Array {
  const houseOf = new Int32Array(level.cells.length);
  let houses = 0;
  for (let seed = 0; seed < houseOf.length; seed++) {
    if (stepsOut[seed] <= 0 || houseOf[seed] > 0 || level.cells[seed] === Tile.door) continue;
    houseOf[seed] = ++houses;
    const room = [seed];
    for (const cell of room) {
      for (let direction = 0; direction < 4; direction++) {
        const next = neighbour(level, cell, direction, 'ghost');
        if (next === NONE || stepsOut[next] === 0 || houseOf[next] > 0) continue;
        houseOf[next] = houses;
        room.push(next);
      }
    }
  }
  return houseOf;
}

/** A ghost's steps from each cell to `home`. */
export function stepsHome(board: Board, home: number): Int32Array {
  const steps = board.waysHome.get(home) ?? distancesFrom(board.level, [home], 'ghost');
  board.waysHome.set(home, steps);
  return steps;
}

/** The cell that began as a plain pellet and lies farthest from `from`, or NONE. */
export function farCell(board: Board, from: number): number {
  let farthest = board.farCells.get(from);
  if (farthest !== undefined) return farthest;
  const { columnOf, rowOf, level } = board;
  let record = -1;
  farthest = NONE;
  for (const cell of board.pelletCells) {
    const distance = (columnOf[cell] - columnOf[from]) ** 2 + (rowOf[cell] - rowOf[from]) ** 2;
    if (distance > record && level.cells[cell] === Tile.pellet)
      [record, farthest] = [distance, cell];
  }
  board.farCells.set(from, farthest);
  return farthest;
}
