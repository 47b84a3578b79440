import { pointOf, type Draft } from './draft';
import { ghostLineup, type GhostStart } from './lineup';
import { distancesFrom, facingOpenings, neighbour, NONE } from './neighbours';
import { countOf, describePlaces, error, notice, type Problem } from './problem';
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
  const pointsOf = (list: number[]) => list.map((cell) => pointOf(draft, cell));
  const players: number[] = [];
  for (let at = cells.indexOf(Tile.player); at >= 0; at = cells.indexOf(Tile.player, at + 1)) {
    players.push(at);
  }
  const ghosts = ghostLineup(draft);
  const problems: Problem[] = [];

  if (players.length === 0) {
    problems.push(error('no-player', 'There is no player. Place one to start from.'));
  } else if (players.length > 1) {
    const message = `There are ${players.length} players. Keep just one.`;
    problems.push(error('several-players', message, pointsOf(players)));
  }
  if (!cells.includes(Tile.pellet) && !cells.includes(Tile.power)) {
    problems.push(error('no-pellets', 'There are no pellets, so there is nothing to win.'));
  }
  const [start] = players;
  const reach = players.length === 1 ? distancesFrom(draft, players, 'player') : undefined;
  const lost = reach ? pointsOf(pelletsOutside(draft, reach)) : [];
  if (lost.length > 0) {
    const message = `The player cannot reach ${countOf(lost.length, 'pellet')} ${describePlaces(lost)}.`;
    problems.push(error('unreachable-pellets', message, lost));
  }

  if (ghosts.length === 0) {
    problems.push(notice('no-ghosts', 'There are no ghosts, so nothing gives chase.'));
  } else if (reach) {
    const ghostReach = cells.includes(Tile.door) ? distancesFrom(draft, players, 'ghost') : reach;
    const ghostCells = ghosts.map((ghost) => ghost.cell);
    const shutIn = pointsOf(ghostCells.filter((cell) => ghostReach[cell] === NONE));
    if (shutIn.length > 0) {
      const message = `${countOf(shutIn.length, 'ghost')} can never reach the player ${describePlaces(shutIn)}.`;
      problems.push(notice('ghost-shut-in', message, shutIn));
    }
    const nextToStart = [0, 1, 2, 3].map((way) => neighbour(draft, start, way, 'ghost'));
    const close = pointsOf(ghostCells.filter((cell) => nextToStart.includes(cell)));
    if (close.length > 0) {
      const message = `A ghost starts right beside the player ${describePlaces(close)}.`;
      problems.push(notice('ghost-beside-start', message, close));
    }
  }
  const openings = draft.rules.tunnels ? [] : facingOpenings(draft, reach);
  if (openings.length > 0) {
    const message = 'Openings face each other across the edge, but tunnels are off.';
    problems.push(notice('tunnels-off', message, pointsOf(openings)));
  }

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
    const reach = distancesFrom({ ...draft, rules: { tunnels } }, [start], 'player');
    return pelletsOutside(draft, reach).length === 0;
  };
  return !reachesAll(false) && reachesAll(true);
}
