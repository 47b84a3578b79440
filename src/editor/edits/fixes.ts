import { cellsAt } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import { needsTunnels } from '../../game/level/needsTunnels';
import type { MazeProblemCode, Problem, ProblemCode } from '../../game/level/problem';
import { Tile } from '../../game/level/tiles';
import { connect } from './connect';
import { oncePer } from './oncePer';
import { paint } from './paint';
import { addBarrier, addFarGhost, addFarOff, placeForTwin, placePlayer } from './placing';
import { pairPortals, strayPortals } from './portals';
import { fillWithPellets } from './quickEdits';

/** It takes the maze and the problem's cells, and clears the problem or changes nothing. */
type Fix = (draft: Draft, cells: readonly number[]) => Draft;

const remove: Fix = (draft, cells) => paint(draft, cells, Tile.floor);

const giveTwins: Fix = (draft) => pairPortals(draft, (portal) => placeForTwin(draft, portal));

const moveGhosts: Fix = (draft, cells) => {
  let moved = draft;
  for (const cell of cells) {
    const added = addFarGhost(moved, draft.cells[cell] as Tile);
    if (added === moved) return draft;
    moved = remove(added, [cell]);
  }
  return moved;
};

const FIXES = {
  placePlayer,
  keepFirstPlayer: (draft, cells) => remove(draft, cells.slice(1)),
  addPellets: fillWithPellets,
  addWayOut: (draft) => addFarOff(draft, Tile.wayOut),
  connectPellets: (draft, cells) => connect(draft, cells, 'player'),
  removePellets: remove,
  addTwin: giveTwins,
  pairPortals: giveTwins,
  removePortals: (draft) => remove(draft, strayPortals(draft)),
  connectWayOut: (draft, cells) => connect(draft, cells, 'player', 'any'),
  addKey: (draft) => addFarOff(draft, Tile.key),
  addLock: (draft, [key]) => addBarrier(draft, Tile.lock, key),
  addSwitch: (draft) => addFarOff(draft, Tile.switch),
  addGate: (draft, [firstSwitch]) => addBarrier(draft, Tile.shutGate, firstSwitch),
  removeGadgets: remove,
  addGhost: (draft) => addFarGhost(draft),
  addDoor: (draft, cells) => connect(draft, cells, 'ghost'),
  removeGhosts: remove,
  moveGhosts,
  tunnelsOn: (draft) => ({ ...draft, rules: { ...draft.rules, tunnels: true } }),
} satisfies Record<string, Fix>;

export type FixId = keyof typeof FIXES;

const hasPlayer = ({ cells }: Draft) => cells.includes(Tile.player);

/** It searches the maze, and the offers are asked for at every move of the pointer. */
const lacksTunnels = oncePer((draft: Draft) => !draft.rules.tunnels && needsTunnels(draft));

const OFFERS: Record<MazeProblemCode, (draft: Draft) => FixId[]> = {
  'no-player': () => ['placePlayer'],
  'several-players': () => ['keepFirstPlayer'],
  'no-pellets'(draft) {
    if (!hasPlayer(draft)) return [];
    return draft.rules.clock === 'turns' ? ['addWayOut', 'addPellets'] : ['addPellets'];
  },
  'unreachable-pellets': (draft) =>
    lacksTunnels(draft)
      ? ['tunnelsOn', 'connectPellets', 'removePellets']
      : ['connectPellets', 'removePellets'],
  'portal-without-twin': (draft) => [
    strayPortals(draft).length === 1 ? 'addTwin' : 'pairPortals',
    'removePortals',
  ],
  'no-way-out': () => ['connectWayOut', 'removeGadgets'],
  'lock-without-key': () => ['addKey', 'removeGadgets'],
  'key-without-lock': () => ['addLock', 'removeGadgets'],
  'gate-without-switch': () => ['addSwitch', 'removeGadgets'],
  'switch-without-gate': () => ['addGate', 'removeGadgets'],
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
