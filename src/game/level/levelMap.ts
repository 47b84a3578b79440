import { NONE, pointOf } from '../geometry';
import { cellsWith, portalGroups } from './census';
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
  const players = cellsWith(draft, Tile.player);
  const waysOut = cellsWith(draft, Tile.wayOut);
  const ghosts = ghostLineup(draft);
  const problems: Problem[] = [];

  const report = (make: typeof error, code: MazeProblemCode, found: number[]) =>
    found.length > 0 &&
    problems.push(make({ code, cells: found.map((cell) => pointOf(draft, cell)) }));

  if (players.length === 0) problems.push(error({ code: 'no-player' }));
  if (players.length > 1) report(error, 'several-players', players);
  if (waysOut.length === 0 && !cells.includes(Tile.pellet) && !cells.includes(Tile.power))
    problems.push(error({ code: 'no-pellets' }));
  const lonePortals = portalGroups(draft).filter((group) => group.length !== 2);
  report(error, 'portal-without-twin', lonePortals.flat());
  const [start] = players;
  const graph = players.length === 1 ? graphOf(draft, 'player') : undefined;
  const reach = graph && distancesFrom(graph, players);
  if (reach) report(error, 'unreachable-pellets', pelletsOutside(draft, reach));
  if (reach && waysOut.every((cell) => reach[cell] === NONE)) report(error, 'no-way-out', waysOut);

  const [keys, locks, switches] = [Tile.key, Tile.lock, Tile.switch].map((tile) =>
    cellsWith(draft, tile),
  );
  const gates = [...cellsWith(draft, Tile.shutGate), ...cellsWith(draft, Tile.openGate)];
  if (keys.length === 0) report(notice, 'lock-without-key', locks);
  if (locks.length === 0) report(notice, 'key-without-lock', keys);
  if (switches.length === 0) report(notice, 'gate-without-switch', gates);
  if (gates.length === 0) report(notice, 'switch-without-gate', switches);

  // A puzzle needs no ghosts.
  if (ghosts.length === 0 && draft.rules.clock === 'live')
    problems.push(notice({ code: 'no-ghosts' }));
  if (ghosts.length > 0 && graph) {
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
export function pelletsOutside({ cells }: Draft, reach: Int32Array): number[] {
  const outside: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (reach[cell] === NONE && isPellet(cells[cell])) outside.push(cell);
  }
  return outside;
}
