import { blankGrid, countTiles, type Draft, type Grid } from '../level/draft';
import { LIMITS } from '../level/limits';
import { distancesFrom, facingOpenings, neighbour, NONE, type Terrain } from '../level/neighbours';
import { countOf } from '../level/problem';
import { changedRules } from '../level/rules';
import { isGhost, isPellet, Tile } from '../level/tiles';
import { writeRows } from './write';

export interface Exported {
  readonly text: string;
  /** What the format could not hold, as phrases. */
  readonly losses: readonly string[];
}

/** A phrase, or something falsy where it does not apply. */
type Loss = string | false;

const GRIDPP_SIDE = 64;

const exported = (rows: readonly string[], losses: readonly Loss[]): Exported => ({
  text: `${rows.join('\n')}\n`,
  losses: losses.filter((loss): loss is string => Boolean(loss)),
});

/** `symbols` holds the wall, pellet, power pellet, player, ghost and floor, in that order. */
function spell(grid: Grid, symbols: string): string[] {
  const order: number[] = [Tile.wall, Tile.pellet, Tile.power, Tile.player, Tile.ghost, Tile.floor];
  return writeRows(grid, (tile) => symbols.charAt(order.indexOf(tile)));
}

/** The maze in the six tiles that other programs know. */
function simplified({ width, height, cells }: Grid, tunnels: boolean): Terrain {
  const simplest = (tile: number) =>
    isGhost(tile) ? Tile.ghost : tile === Tile.door ? Tile.floor : tile;
  return { width, height, cells: cells.map(simplest), rules: { tunnels } };
}

const cellsWhere = ({ cells }: Grid, wanted: (tile: number, cell: number) => boolean): number[] =>
  [...cells.keys()].filter((cell) => wanted(cells[cell], cell));

function reachOfPlayer(terrain: Terrain): (cell: number) => boolean {
  const players = cellsWhere(terrain, (tile) => tile === Tile.player);
  const distances = distancesFrom(terrain, players, 'player');
  return (cell) => players.length === 0 || distances[cell] !== NONE;
}

function commonLosses(draft: Draft, doorsAs = 'floor'): Loss[] {
  const { cells, rules } = draft;
  return [
    draft.name && 'the name',
    draft.author && 'the author',
    (rules.preset !== 'classic' || changedRules(rules).length > 0) && 'the rules',
    cells.includes(Tile.door) && `doors (written as ${doorsAs})`,
    cells.some((tile) => isGhost(tile) && tile !== Tile.ghost) &&
      'fixed ghost behaviours (written as plain ghosts)',
  ];
}

const powerLoss = ({ cells }: Grid): Loss =>
  cells.includes(Tile.power) && 'power pellets (written as pellets)';

const playerLoss = (grid: Grid): Loss =>
  countTiles(grid).players !== 1 && 'a maze without exactly one player (it will not play there)';

/** Names what closing the tunnels cuts off from the player, among the tiles that were written. */
function tunnelLoss(draft: Draft, written: Terrain): Loss {
  if (!draft.rules.tunnels || facingOpenings(draft).length === 0) return false;
  const [before, after] = [reachOfPlayer(simplified(draft, true)), reachOfPlayer(written)];
  const cutOff = (kind: (tile: number) => boolean) =>
    cellsWhere(written, (tile, cell) => kind(tile) && before(cell) && !after(cell)).length;
  const [pellets, ghosts] = [cutOff(isPellet), cutOff(isGhost)];
  const effects = [
    'closed',
    pellets > 0 && `${countOf(pellets, 'pellet')} out of reach, so it cannot be won`,
    ghosts > 0 && `${countOf(ghosts, 'ghost')} shut in`,
  ];
  return `tunnels (${effects.filter(Boolean).join('; ')})`;
}

/** The tiles along the top, bottom, left and right. */
function sidesOf({ width, height, cells }: Grid): Uint8Array[] {
  const column = (x: number) => cells.filter((_, cell) => cell % width === x);
  return [cells.slice(0, width), cells.slice(width * (height - 1)), column(0), column(width - 1)];
}

/** Adds a wall outside each open side, so that no tile is overwritten. */
function walledIn(grid: Grid): Grid {
  const [top, bottom, left, right] = sidesOf(grid).map((side) =>
    side.every((tile) => tile === Tile.wall) ? 0 : 1,
  );
  const walled = blankGrid(left + grid.width + right, top + grid.height + bottom, Tile.wall);
  for (let y = 0; y < grid.height; y++) {
    const row = grid.cells.subarray(y * grid.width, (y + 1) * grid.width);
    walled.cells.set(row, (top + y) * walled.width + left);
  }
  return walled;
}

/** Berkeley's loader trims rows and its game checks no bounds, so the border must be closed. */
export function writeBerkeley(draft: Draft): Exported {
  const maze = simplified(draft, false);
  const tunnels = tunnelLoss(draft, maze);
  // Its ghosts may not stand still, so one with nowhere to go ends the game with an error.
  const stuck = cellsWhere(
    maze,
    (tile, cell) =>
      isGhost(tile) && [0, 1, 2, 3].every((way) => neighbour(maze, cell, way, 'ghost') === NONE),
  );
  for (const cell of stuck) maze.cells[cell] = Tile.floor;
  const walled = walledIn(maze);
  const size = `${walled.width} x ${walled.height}`;
  const tooBig = Math.max(walled.width, walled.height) > LIMITS.side;
  return exported(spell(walled, '%.oPG '), [
    playerLoss(draft),
    !maze.cells.includes(Tile.pellet) && 'a maze with no plain pellet (it cannot be won there)',
    ...commonLosses(draft),
    tunnels,
    walled.cells.length > maze.cells.length &&
      `open edges (a wall is added, making ${size}${tooBig ? ', too big for Mazemunch' : ''})`,
    stuck.length > 0 && `${countOf(stuck.length, 'ghost')} shut in with no move (left out)`,
  ]);
}

/** JPacman takes rows as they are, and always joins opposite edges. */
export function writeJPacman(draft: Draft): Exported {
  const maze = simplified(draft, true);
  return exported(spell(maze, '#..PG '), [
    !maze.cells.includes(Tile.player) && playerLoss(draft),
    ...commonLosses(draft),
    powerLoss(draft),
    !draft.rules.tunnels &&
      facingOpenings(draft).length > 0 &&
      'closed edges (facing openings become tunnels)',
    sidesOf(maze).some((side) => side.every((tile) => tile === Tile.floor)) &&
      'a margin of bare floor (Mazemunch trims it on reading; add a border)',
  ]);
}

/** Grid++ has no floor. It becomes pellets, or wall where a pellet would be out of reach. */
function forGridpp(draft: Draft): { maze: Grid; losses: Loss[] } {
  const maze = simplified(draft, false);
  const inReach = reachOfPlayer(maze);
  const floor = cellsWhere(maze, (tile) => tile === Tile.floor);
  for (const cell of floor) maze.cells[cell] = inReach(cell) ? Tile.pellet : Tile.wall;
  const filling = (cells: number[]) =>
    [cells.some(inReach) && 'pellets', !cells.every(inReach) && 'wall where out of reach']
      .filter(Boolean)
      .join(', or ');
  const bare = floor.filter((cell) => draft.cells[cell] === Tile.floor);
  const losses = [
    Math.max(maze.width, maze.height) > GRIDPP_SIDE &&
      `more than ${GRIDPP_SIDE} x ${GRIDPP_SIDE} cells (it will not play there)`,
    playerLoss(draft),
    ...commonLosses(draft, filling(floor.filter((cell) => draft.cells[cell] === Tile.door))),
    powerLoss(draft),
    bare.length > 0 && `bare floor (written as ${filling(bare)})`,
    tunnelLoss(draft, maze),
  ];
  return { maze, losses };
}

export function writeGridpp(draft: Draft): Exported {
  const { maze, losses } = forGridpp(draft);
  return exported(spell(maze, '#..PG'), losses);
}

export function writeGridppDigits(draft: Draft): Exported {
  const { maze, losses } = forGridpp(draft);
  const rows = spell(maze, '10023').map((row) => row.split('').join(' '));
  return exported([`${maze.height} ${maze.width}`, ...rows], losses);
}
