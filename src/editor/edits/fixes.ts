import { cellsAt } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import { needsTunnels } from '../../game/level/levelMap';
import type { MazeProblemCode, Problem, ProblemCode } from '../../game/level/problem';
import { Tile } from '../../game/level/tiles';
import { connect } from './connect';
import { fillWithPellets } from './jobs';
import { paint } from './paint';
import { addFarGhost, placePlayer } from './placing';

/** Each takes the maze and the problem's cells. */
const FIXES = {
  placePlayer,
  keepFirstPlayer: (draft, cells) => paint(draft, cells.slice(1), Tile.floor),
  addPellets: fillWithPellets,
  connectPellets: (draft, cells) => connect(draft, cells, 'player'),
  removePellets: (draft, cells) => paint(draft, cells, Tile.floor),
  addGhost: (draft) => addFarGhost(draft),
  addDoor: (draft, cells) => connect(draft, cells, 'ghost'),
  removeGhosts: (draft, cells) => paint(draft, cells, Tile.floor),
  moveGhosts: (draft, cells) =>
    cells.reduce((edited, cell) => {
      const added = addFarGhost(edited, draft.cells[cell] as Tile);
      return added === edited ? edited : paint(added, [cell], Tile.floor);
    }, draft),
  tunnelsOn: (draft) => ({ ...draft, rules: { ...draft.rules, tunnels: true } }),
} satisfies Record<string, (draft: Draft, cells: readonly number[]) => Draft>;

export type FixId = keyof typeof FIXES;

const hasPlayer = ({ cells }: Draft) => cells.includes(Tile.player);

const OFFERS: Record<MazeProblemCode, (draft: Draft) => FixId[]> = {
  'no-player': () => ['placePlayer'],
  'several-players': () => ['keepFirstPlayer'],
  'no-pellets': (draft) => (hasPlayer(draft) ? ['addPellets'] : []),
  'unreachable-pellets': (draft) =>
    !draft.rules.tunnels && needsTunnels(draft)
      ? ['tunnelsOn', 'connectPellets', 'removePellets']
      : ['connectPellets', 'removePellets'],
  'portal-without-twin': () => [],
  'no-way-out': () => [],
  'lock-without-key': () => [],
  'key-without-lock': () => [],
  'gate-without-switch': () => [],
  'switch-without-gate': () => [],
  'no-ghosts': (draft) => (hasPlayer(draft) ? ['addGhost'] : []),
  'ghost-shut-in': () => ['addDoor', 'removeGhosts'],
  'ghost-beside-start': () => ['moveGhosts'],
  'tunnels-off': () => ['tunnelsOn'],
};

/** The fixes to offer for a problem that validation found in this maze. */
export const fixesFor = (draft: Draft, code: ProblemCode): FixId[] =>
  OFFERS[code as MazeProblemCode](draft);

export const applyFix = (fix: FixId, draft: Draft, { cells }: Problem): Draft =>
  FIXES[fix](draft, cellsAt(draft, cells));
