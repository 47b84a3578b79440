import { NONE } from '../geometry';
import { blankGrid, COLOURS, countTiles, type Draft } from '../level/draft';
import { facingOpenings, type Terrain } from '../level/edges';
import { distancesFrom, graphOf } from '../level/graph';
import type { Grid } from '../level/grid';
import { LIMITS } from '../level/limits';
import { changedRules } from '../level/rules';
import {
  isGhost,
  isPellet,
  isPortal,
  Tile,
  TILES,
  type CommonTileName,
  type TileName,
} from '../level/tiles';
import type { CutOff, Loss, LossFacts } from './losses';
import { writeRows } from './write';

export interface Exported {
  readonly text: string;
  readonly losses: readonly Loss[];
}

/** False where it does not apply. */
type Maybe = Loss | false;

const GRIDPP_SIDE = 64;

const exported = (rows: readonly string[], losses: readonly Maybe[]): Exported => ({
  text: `${rows.join('\n')}\n`,
  losses: losses.filter((loss) => loss !== false),
});

const spell = (grid: Grid, symbols: Partial<Record<TileName, string>>): string[] =>
  writeRows(grid, (tile) => symbols[TILES[tile].name] ?? '');

/** The maze in the tiles that other programs know. */
function simplified(
  { width, height, cells }: Grid,
  tunnels: boolean,
  power: 'power' | 'pellet',
): Terrain {
  const common = TILES.map(({ exported: { as } }) => Tile[as === 'power' ? power : as]);
  return { width, height, cells: cells.map((tile) => common[tile]), rules: { tunnels } };
}

const cellsWhere = ({ cells }: Grid, wanted: (tile: number, cell: number) => boolean): number[] =>
  [...cells.keys()].filter((cell) => wanted(cells[cell], cell));

function reachOfPlayer(terrain: Terrain): (cell: number) => boolean {
  const players = cellsWhere(terrain, (tile) => tile === Tile.player);
  const distances = distancesFrom(graphOf(terrain, 'player'), players);
  return (cell) => players.length === 0 || distances[cell] !== NONE;
}

/** Names each kind of tile that was written as another. */
function tileLosses({ cells }: Grid, written: Grid): Loss[] {
  const writtenAs = new Map<LossFacts['tiles']['kind'], Set<CommonTileName>>();
  cells.forEach((tile, cell) => {
    if (tile === written.cells[cell]) return;
    const {
      name,
      gadget,
      exported: { loss },
    } = TILES[tile];
    const kind = gadget ?? loss ?? (name === 'power' ? name : 'floor');
    writtenAs.set(
      kind,
      (writtenAs.get(kind) ?? new Set()).add(TILES[written.cells[cell]].exported.as),
    );
  });
  return [...writtenAs].map(([kind, as]) => ({ code: 'tiles', kind, as: [...as].sort() }));
}

function commonLosses(draft: Draft, written: Terrain): Maybe[] {
  const { name, author, colour, note, winNote, rules } = draft;
  return [
    !written.cells.includes(Tile.pellet) && { code: 'plain-pellets' },
    name !== '' && { code: 'name' },
    author !== '' && { code: 'author' },
    colour !== COLOURS[0] && { code: 'colour' },
    note !== '' && { code: 'note' },
    winNote !== '' && { code: 'winNote' },
    (rules.preset !== 'classic' || changedRules(rules).length > 0) && { code: 'rules' },
    ...tileLosses(draft, written),
    portalLoss(draft, written),
  ];
}

const playerLoss = (grid: Grid): Maybe => countTiles(grid).players !== 1 && { code: 'players' };

/** The written pellets and ghosts that the player could reach, and now cannot. */
function cutOff(written: Terrain, couldReach: (cell: number) => boolean): CutOff {
  const canReach = reachOfPlayer(written);
  const count = (kind: (tile: number) => boolean) =>
    cellsWhere(written, (tile, cell) => kind(tile) && couldReach(cell) && !canReach(cell)).length;
  return { pellets: count(isPellet), ghosts: count(isGhost) };
}

function tunnelLoss(draft: Draft, written: Terrain): Maybe {
  if (!draft.rules.tunnels || facingOpenings(draft).length === 0) return false;
  return { code: 'tunnels', ...cutOff(written, reachOfPlayer(simplified(draft, true, 'power'))) };
}

/** Names what only a portal leads to. */
function portalLoss(draft: Draft, written: Terrain): Maybe {
  const without = simplified(draft, draft.rules.tunnels, 'power');
  const cells = draft.cells.map((tile, cell) => (isPortal(tile) ? tile : without.cells[cell]));
  const [byPortal, onFoot] = [reachOfPlayer({ ...without, cells }), reachOfPlayer(without)];
  const lost = cutOff(written, (cell) => byPortal(cell) && !onFoot(cell));
  return lost.pellets + lost.ghosts > 0 && { code: 'portals', ...lost };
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
  const maze = simplified(draft, false, 'power');
  const losses: Maybe[] = [
    playerLoss(draft),
    ...commonLosses(draft, maze),
    tunnelLoss(draft, maze),
  ];
  // Its ghosts may not stand still, so one with nowhere to go ends the game with an error.
  const { exits } = graphOf(maze, 'ghost');
  const isStuck = (cell: number) =>
    exits.subarray(cell * 4, cell * 4 + 4).every((to) => to === NONE);
  const stuck = cellsWhere(maze, (tile, cell) => isGhost(tile) && isStuck(cell));
  for (const cell of stuck) maze.cells[cell] = Tile.floor;
  const walled = walledIn(maze);
  const { width, height } = walled;
  const tooBig = Math.max(width, height) > LIMITS.side;
  const symbols = { wall: '%', pellet: '.', power: 'o', player: 'P', ghost: 'G', floor: ' ' };
  return exported(spell(walled, symbols), [
    ...losses,
    walled.cells.length > maze.cells.length && { code: 'open-edges', width, height, tooBig },
    stuck.length > 0 && { code: 'stuck-ghosts', count: stuck.length },
  ]);
}

const PLAIN = { wall: '#', pellet: '.', player: 'P', ghost: 'G', floor: ' ' };

/** JPacman takes rows as they are, and always joins opposite edges. */
export function writeJPacman(draft: Draft): Exported {
  const maze = simplified(draft, true, 'pellet');
  return exported(spell(maze, PLAIN), [
    !maze.cells.includes(Tile.player) && { code: 'players' },
    ...commonLosses(draft, maze),
    !draft.rules.tunnels && facingOpenings(draft).length > 0 && { code: 'closed-edges' },
    sidesOf(maze).some((side) => side.every((tile) => tile === Tile.floor)) && { code: 'margin' },
  ]);
}

/** Grid++ has no floor. It becomes pellets, or wall where a pellet would be out of reach. */
function forGridpp(draft: Draft): { maze: Terrain; losses: Maybe[] } {
  const maze = simplified(draft, false, 'pellet');
  const inReach = reachOfPlayer(maze);
  for (const cell of cellsWhere(maze, (tile) => tile === Tile.floor))
    maze.cells[cell] = inReach(cell) ? Tile.pellet : Tile.wall;
  const losses: Maybe[] = [
    Math.max(maze.width, maze.height) > GRIDPP_SIDE && { code: 'size', side: GRIDPP_SIDE },
    playerLoss(draft),
    ...commonLosses(draft, maze),
    tunnelLoss(draft, maze),
  ];
  return { maze, losses };
}

export function writeGridpp(draft: Draft): Exported {
  const { maze, losses } = forGridpp(draft);
  return exported(spell(maze, PLAIN), losses);
}

export function writeGridppDigits(draft: Draft): Exported {
  const { maze, losses } = forGridpp(draft);
  const digits = spell(maze, { wall: '1', pellet: '0', player: '2', ghost: '3' });
  return exported(
    [`${maze.height} ${maze.width}`, ...digits.map((row) => row.split('').join(' '))],
    losses,
  );
}
