import type { CommonTileName } from '../../game/level/tiles';
import type { CutOff, LossFacts } from '../../game/text/losses';
import type { Sentences } from '../grammar/sentences';
import { allOf, counted, oneOf } from './grammar';

const KINDS: Record<LossFacts['tiles']['kind'], string> = {
  portal: 'portals',
  arrow: 'arrows',
  key: 'keys',
  lock: 'locks',
  switch: 'switches',
  gate: 'gates',
  ice: 'ice',
  cracked: 'cracked floor',
  treat: 'treats',
  wayOut: 'the way out',
  sleeper: 'sleepers',
  patroller: 'patrollers',
  door: 'doors',
  'fixed-ghost': 'fixed ghost behaviours',
  power: 'power pellets',
  floor: 'bare floor',
};
const WRITTEN_AS: Record<CommonTileName, string> = {
  floor: 'floor',
  wall: 'wall',
  pellet: 'pellets',
  power: 'power pellets',
  player: 'players',
  ghost: 'plain ghosts',
};

const closed = ({ pellets, ghosts }: CutOff) =>
  `closed${pellets > 0 ? `; ${counted(pellets, 'pellet')} out of reach, so it cannot be won` : ''}${ghosts > 0 ? `; ${counted(ghosts, 'ghost')} shut in` : ''}`;

const phrases: Sentences<LossFacts> = {
  name: () => 'the name',
  author: () => 'the author',
  colour: () => 'the colour',
  note: () => 'the note',
  winNote: () => 'the win note',
  run: () => 'the run',
  rules: () => 'the rules',
  tiles: ({ kind, as }) =>
    `${KINDS[kind]} (written as ${oneOf(as.map((name) => WRITTEN_AS[name]))})`,
  players: () => 'a maze without exactly one player (it will not play there)',
  'plain-pellets': () => 'a maze with no plain pellet (it cannot be won there)',
  tunnels: (cutOff) => `tunnels (${closed(cutOff)})`,
  portals: (cutOff) => `the ways through portals (${closed(cutOff)})`,
  'open-edges': ({ width, height, tooBig }) =>
    `open edges (a wall is added, making ${width} x ${height}${tooBig ? ', too big for Mazemunch' : ''})`,
  'closed-edges': () => 'closed edges (facing openings become tunnels)',
  margin: () => 'a margin of bare floor (Mazemunch trims it on reading; add a border)',
  'stuck-ghosts': ({ count }) => `${counted(count, 'ghost')} shut in with no move (left out)`,
  size: ({ side }) => `more than ${side} x ${side} cells (it will not play there)`,
};

export const losses = {
  cannotHold: (lost: readonly string[]) => `This format cannot hold ${allOf(lost)}.`,
  phrases,
};
