import { NONE, pointOf } from '../geometry';
import type { Draft } from './draft';
import { facingOpenings } from './edges';
import { distancesFrom, distancesTo, graphOf } from './graph';
import { ghostLineup, type GhostStart } from './lineup';
import { error, notice, type MazeProblemCode, type Problem } from './problem';
import { isPellet, Tile } from './tiles';

const validated = Symbol('validated');

/** A draft with no errors. Only `validate` makes one, and a game starts from nothing else. */
export interface LevelMap extends Draft {
  readonly [validated]: true;
  readonly start: number;
  readonly ghosts: readonly GhostStart[];
}

export interface Validation {
  /** Errors first. */
  readonly problems: readonly Problem[];
  readonly level?: LevelMap;
}

export function validate(draft: Draft): Validation {
  const { cells } = draft;
  const players: number[] = [];
  for (let at = cells.indexOf(Tile.player); at >= 0; at = cells.indexOf(Tile.player, at + 1)) {
    players.push(at);
  }
  const ghosts = ghostLineup(draft);
  const problems: Problem[] = [];

  const report = (make: typeof error, code: MazeProblemCode, found: number[]) =>
    found.length > 0 &&
    problems.push(make({ code, cells: found.map((cell) => pointOf(draft, cell)) }));

  if (players.length === 0) problems.push(error({ code: 'no-player' }));
  if (players.length > 1) report(error, 'several-players', players);
  if (!cells.includes(Tile.pellet) && !cells.includes(Tile.power))
    problems.push(error({ code: 'no-pellets' }));
  const [start] = players;
  const graph = players.length === 1 ? graphOf(draft, 'player') : undefined;
  const reach = graph && distancesFrom(graph, players);
  if (reach) report(error, 'unreachable-pellets', pelletsOutside(draft, reach));

  if (ghosts.length === 0) problems.push(notice({ code: 'no-ghosts' }));
  else if (graph) {
    const toStart = distancesTo(
      cells.includes(Tile.door) ? graphOf(draft, 'ghost') : graph,
      players,
    );
    const ghostsAt = (steps: number) =>
      ghosts.map(({ cell }) => cell).filter((cell) => toStart[cell] === steps);
    report(notice, 'ghost-shut-in', ghostsAt(NONE));
    report(notice, 'ghost-beside-start', ghostsAt(1));
  }
  if (!draft.rules.tunnels) report(notice, 'tunnels-off', facingOpenings(draft, reach));

  if (problems[0]?.severity === 'error') return { problems };
  return { problems, level: { ...draft, start, ghosts, [validated]: true } };
}

/** The pellets on cells that a distance map does not reach. */
function pelletsOutside({ cells }: Draft, reach: Int32Array): number[] {
  const outside: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (reach[cell] === NONE && isPellet(cells[cell])) outside.push(cell);
  }
  return outside;
}

/** Whether tunnels are all that stands between the one player and some of the pellets. */
export function needsTunnels(draft: Draft): boolean {
  const start = draft.cells.indexOf(Tile.player);
  if (start < 0 || start !== draft.cells.lastIndexOf(Tile.player)) return false;
  if (facingOpenings(draft).length === 0) return false;
  const reachesAll = (tunnels: boolean) => {
    const reach = distancesFrom(graphOf({ ...draft, rules: { tunnels } }, 'player'), [start]);
    return pelletsOutside(draft, reach).length === 0;
  };
  return !reachesAll(false) && reachesAll(true);
}
