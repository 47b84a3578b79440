import { flood } from '../../flood';
import { NONE, pointOf } from '../../geometry';
import type { Draft } from '../../level/draft';
import { adjacent, facingOpenings } from '../../level/edges';
import { distancesFrom, graphOf } from '../../level/graph';
import { notice } from '../../level/problem';
import { startingAt } from '../../level/startingAt';
import { isGhost, Tile } from '../../level/tiles';
import type { Reading } from '../../text/read';
import type { Survey } from '../survey';
import { hintOf } from './hints';
import { goodStart } from './start';

const DIRECTIONS = [0, 1, 2, 3];

const playerReach = (draft: Draft) =>
  distancesFrom(
    graphOf({ ...draft, rules: { tunnels: true } }, 'player'),
    [...draft.cells.keys()].filter((cell) => draft.cells[cell] === Tile.player),
  );

export function withStart({ draft, notices }: Reading): Reading {
  const start = draft.cells.includes(Tile.player) ? undefined : goodStart(draft);
  if (start === undefined) return { draft, notices };
  return {
    draft: startingAt(draft, start),
    notices: [...notices, notice({ code: 'start-assumed', cells: [pointOf(draft, start)] })],
  };
}

/**
 * Where the background stands for pellets, it does not do so outside the walls or in the ghost
 * house, and a space does not inside a hollow wall. Any other pellet out of reach is a real fault.
 */
export function withoutStrayPellets({ draft, notices }: Reading, { rows }: Survey): Reading {
  const { cells } = draft;
  if (!cells.includes(Tile.player)) return { draft, notices };
  const reach = playerReach(draft);
  const flat = { ...draft, rules: { tunnels: false } };
  const around = (cell: number) => DIRECTIONS.map((direction) => adjacent(flat, cell, direction));
  const isCutOff = (cell: number) =>
    cell !== NONE && reach[cell] === NONE && cells[cell] !== Tile.wall;
  const cutOff = [...cells.keys()].filter(isCutOff);
  const offLimits = flood(
    cutOff.filter(
      (cell) => cells[cell] === Tile.door || isGhost(cells[cell]) || around(cell).includes(NONE),
    ),
    (cell) => around(cell).filter(isCutOff),
  );
  const strays = cutOff.filter((cell) => {
    if (cells[cell] !== Tile.pellet) return false;
    const [x, y] = pointOf(draft, cell);
    return rows[y][x] === ' ' || (offLimits.has(cell) && hintOf(rows[y][x]) !== 'pellet');
  });
  if (strays.length === 0) return { draft, notices };
  const cleared = cells.slice();
  for (const cell of strays) cleared[cell] = Tile.floor;
  return {
    draft: { ...draft, cells: cleared },
    notices: [
      ...notices,
      notice({ code: 'floor-assumed', cells: strays.map((cell) => pointOf(draft, cell)) }),
    ],
  };
}

/** Other programs keep tunnels in their code, so openings that face each other are all there is to go by. */
export function withTunnels({ draft, notices }: Reading): Reading {
  if (draft.rules.tunnels || facingOpenings(draft, playerReach(draft)).length === 0)
    return { draft, notices };
  return {
    draft: { ...draft, rules: { ...draft.rules, tunnels: true } },
    notices: [...notices, notice({ code: 'openings-joined' })],
  };
}
