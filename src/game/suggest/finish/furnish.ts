import { cellAt, clamp, contains, NONE, pointOf, type Point } from '../../geometry';
import { countTiles, type Draft } from '../../level/draft';
import { distancesFrom, distancesTo, graphOf } from '../../level/graph';
import { isGhost, isPellet, Tile } from '../../level/tiles';
import { cellsIn } from '../../regions';
import { clumps, isOnEdge } from './cells';
import type { Plan } from './plan';
import { Role } from './sketch';

/** A maze with its walls and its player, and the bare floor that the player can reach. */
interface Shell {
  readonly plan: Plan;
  readonly draft: Draft;
  readonly start: number;
  readonly steps: Int32Array;
  readonly floor: number[];
}

const least = (cells: readonly number[], cost: (cell: number) => number): number | undefined =>
  cells.length === 0 ? undefined : cells.reduce((a, b) => (cost(b) < cost(a) ? b : a));

function nearest(draft: Draft, cells: readonly number[], [x, y]: Point, sideways = 1) {
  return least(cells, (cell) => {
    const [column, row] = pointOf(draft, cell);
    return sideways * Math.abs(column - x) + Math.abs(row - y);
  });
}

/** Opens a border of our own at both ends of a corridor near the middle row. */
function openTunnel({ sketch: { draft, roles }, open }: Plan, cells: Uint8Array): void {
  const { width, height } = draft;
  const rows = Array.from({ length: height - 2 }, (_, y) => cellAt(draft, [0, y + 1])).filter(
    (left) =>
      [left, left + width - 1].every((cell) => roles[cell] === Role.border) &&
      [1, 2, width - 3, width - 2].every((x) => open[left + x]),
  );
  const left = nearest(draft, rows, [0, height / 2 - 1]);
  if (left !== undefined && Math.abs(left / width - height / 2) <= height / 4)
    cells[left] = cells[left + width - 1] = Tile.floor;
}

function shellOf(plan: Plan): Shell | undefined {
  const { draft: drawn, roles, area, within, blank } = plan.sketch;
  const cells = drawn.cells.map((tile, cell) => {
    if (roles[cell] === Role.kept) return tile;
    return plan.open[cell] ? Tile.floor : Tile.wall;
  });
  const draft = { ...drawn, cells };
  const isChase = draft.rules.clock === 'live';
  if (isChase && draft.rules.tunnels) openTunnel(plan, cells);
  const isBare = (cell: number) =>
    cells[cell] === Tile.floor && contains(within, pointOf(draft, cell)) && !isOnEdge(draft, cell);
  if (!cells.includes(Tile.player)) {
    const open = [...cells.keys()].filter((cell) => plan.open[cell]);
    const parts = clumps(open, plan.exits);
    const part = parts.find((all) => all.some((cell) => isPellet(cells[cell]))) ?? parts[0] ?? [];
    const wanted: Point = isChase
      ? [(area.left + area.right - 1) / 2, area.top + (area.bottom - area.top) * 0.78]
      : [area.left, area.bottom];
    const roomy = part.filter((cell) => isBare(cell) && (!isChase || plan.exits(cell).length > 1));
    const start = nearest(draft, roomy, wanted, isChase ? 4 : 1);
    if (start === undefined) return undefined;
    cells[start] = Tile.player;
  }
  const start = cells.indexOf(Tile.player);
  const steps = distancesFrom(graphOf(draft, 'player'), [start]);
  // What the drawing shuts off, such as the inside of a heart, is left plain.
  for (const part of clumps(
    cellsIn(draft, area).filter((cell) => roles[cell] !== Role.kept),
    (cell) => plan.beside[cell],
  ))
    if (part.every((cell) => steps[cell] === NONE))
      for (const cell of part) cells[cell] = blank === Tile.wall ? Tile.wall : Tile.floor;
  const floor = [...cells.keys()].filter((cell) => isBare(cell) && steps[cell] !== NONE);
  return { plan, draft, start, steps, floor };
}

/** Up to `count` of the cells, each as far as can be from `from` and from those before it. */
function farApart(draft: Draft, cells: readonly number[], from: number[], count: number): number[] {
  const graph = graphOf(draft, 'eyes');
  const chosen: number[] = [];
  while (chosen.length < count) {
    const steps = distancesFrom(graph, [...from, ...chosen]);
    const next = least(cells, (cell) => -steps[cell]);
    if (next === undefined || steps[next] < 4) break;
    chosen.push(next);
  }
  return chosen;
}

function addPower({ plan, draft, start }: Shell, pellets: number[]): void {
  const { left, top, right, bottom } = plan.sketch.area;
  const { cells } = draft;
  if (cells.includes(Tile.power) || pellets.length < 20) return;
  const corners: Point[] = [
    [left, top + 2],
    [right - 1, top + 2],
    [left, bottom - 3],
    [right - 1, bottom - 3],
  ];
  const placed = corners
    .slice(0, pellets.length < 90 ? 2 : 4)
    .flatMap((corner) => nearest(draft, pellets, corner) ?? []);
  const more = Math.min(24, Math.floor(pellets.length / 150) - 4);
  for (const cell of [...placed, ...farApart(draft, pellets, [start, ...placed], more)])
    cells[cell] = Tile.power;
}

/** Ghosts fill a house first, and the rest start far from the player and from each other. */
function addGhosts({ plan, draft, start, steps }: Shell, spots: number[], share: number): void {
  const { cells } = draft;
  const room = steps.filter((count) => count !== NONE).length;
  const fitting = room < 400 ? clamp(Math.round(room / 50), 1, 4) : Math.min(24, 3 + room / 300);
  const wanted = Math.ceil(Math.floor(fitting) * share) - countTiles(draft).ghosts;
  if (wanted <= 0) return;
  const toPlayer = distancesTo(graphOf(draft, 'ghost'), [start]);
  const house = cellsIn(draft, plan.sketch.within).filter(
    (cell) => cells[cell] === Tile.floor && steps[cell] === NONE && toPlayer[cell] !== NONE,
  );
  const [x, y] = [0, 1].map(
    (axis) => house.reduce((sum, cell) => sum + pointOf(draft, cell)[axis], 0) / house.length,
  );
  const homes: number[] = [];
  while (homes.length < Math.min(wanted, house.length)) {
    const vacant = house.filter((cell) => !homes.includes(cell));
    homes.push(nearest(draft, vacant, [x, y], 0.3) ?? vacant[0]);
  }
  const furthest = spots.reduce((most, cell) => Math.max(most, toPlayer[cell]), 0);
  const far = spots.filter((cell) => cells[cell] !== Tile.power && toPlayer[cell] > furthest / 2);
  const actors = [start, ...[...cells.keys()].filter((cell) => isGhost(cells[cell]))];
  for (const cell of [...homes, ...farApart(draft, far, actors, wanted - homes.length)])
    cells[cell] = Tile.ghost;
}

/** The corridor round a picture or a house stays bare, which makes it stand out. */
function furnishChase(shell: Shell, isPicture: boolean, ghosts: number): void {
  const { plan, draft, floor } = shell;
  const { roles, blank, house } = plan.sketch;
  const isCarved = (cell: number) => blank === Tile.wall && !house?.includes(cell);
  const filled = floor.filter((cell) =>
    roles[cell] === Role.kept ? isCarved(cell) : !isPicture || roles[cell] !== Role.clear,
  );
  // A picture that takes most of the room would leave too little to eat.
  const pellets =
    filled.length * 3 > floor.length
      ? filled
      : floor.filter((cell) => roles[cell] !== Role.kept || isCarved(cell));
  for (const cell of pellets) draft.cells[cell] = Tile.pellet;
  addPower(shell, pellets);
  addGhosts(shell, pellets, ghosts);
}

/** A few pellets in far corners, a way out, and a patroller where there is room to dodge one. */
function furnishPuzzle({ plan, draft, start, floor }: Shell, ghosts: number): void {
  const { cells } = draft;
  const spots = floor.filter((cell) => plan.sketch.roles[cell] !== Role.clear);
  const goals = [...cells.keys()].filter(
    (cell) => isPellet(cells[cell]) || cells[cell] === Tile.wayOut,
  );
  const hasWayOut = cells.includes(Tile.wayOut);
  const count = clamp(Math.round(floor.length / 16), 2, 7) + 1 - goals.length;
  farApart(draft, spots, [start, ...goals], count).forEach((cell, index) => {
    cells[cell] = index === 0 && !hasWayOut ? Tile.wayOut : Tile.pellet;
  });
  if (ghosts < 1 || countTiles(draft).ghosts > 0) return;
  const junctions = floor.filter(
    (cell) => cells[cell] === Tile.floor && plan.exits(cell).length > 2,
  );
  for (const cell of farApart(draft, junctions, [start], 1)) cells[cell] = Tile.patroller;
}

/** Turns a plan into a maze, with this share of the ghosts that its size calls for. */
export function furnish(plan: Plan, isPicture: boolean, ghosts: number): Draft | undefined {
  const shell = shellOf(plan);
  if (!shell) return undefined;
  if (shell.draft.rules.clock === 'turns') furnishPuzzle(shell, ghosts);
  else furnishChase(shell, isPicture, ghosts);
  return shell.draft;
}
