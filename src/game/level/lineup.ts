import type { Draft } from './draft';
import { TILES, type Behaviour } from './tiles';

/** A ghost's look is an index into this list. */
const BEHAVIOURS: readonly Behaviour[] = [
  'chaser',
  'ambusher',
  'flanker',
  'shy',
  'wanderer',
  'sleeper',
  'patroller',
];

export interface GhostStart {
  readonly cell: number;
  readonly behaviour: Behaviour;
  /** Picks the colour and the mark. */
  readonly look: number;
}

/** The ghosts of a draft in reading order. */
export function ghostLineup({ cells, rules }: Pick<Draft, 'cells' | 'rules'>): GhostStart[] {
  const ghosts: GhostStart[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    const kind = TILES[cells[cell]].ghost;
    if (kind === undefined) continue;
    const place = ghosts.length;
    if (kind !== 'lineup') {
      ghosts.push({ cell, behaviour: kind, look: BEHAVIOURS.indexOf(kind) });
    } else if (rules.lineup === 'arcade') {
      ghosts.push({ cell, behaviour: BEHAVIOURS[place % 4], look: place % 4 });
    } else {
      ghosts.push({ cell, behaviour: place === 3 ? 'wanderer' : 'chaser', look: place % 4 });
    }
  }
  return ghosts;
}
