import { cellsAt, pointOf } from '../../game/geometry';
import { countTiles, type Draft } from '../../game/level/draft';
import { needsTunnels } from '../../game/level/levelMap';
import type { Problem } from '../../game/level/problem';
import { Tile } from '../../game/level/tiles';
import { connect } from './connect';
import { fillWithPellets, reachOf } from './jobs';
import { paint } from './paint';
import { patchAt } from './shapes';

export interface Fix {
  readonly label: string;
  apply(draft: Draft, problem: Problem): Draft;
  /** When absent, it is always offered. */
  fits?(draft: Draft): boolean;
}

/** Tells which tiles an actor may be put on: floor, and any pellet but the last. */
function spareTiles(draft: Draft): (tile: number) => boolean {
  const { pellets, powerPellets } = countTiles(draft);
  return (tile) => tile === Tile.floor || (tile === Tile.pellet && pellets + powerPellets > 1);
}

const hasPlayer = ({ cells }: Draft) => cells.includes(Tile.player);
const bestOf = (cells: Iterable<number>, worth: (cell: number) => number) =>
  [...cells].reduce((best, cell) => (worth(cell) > worth(best) ? cell : best));

/** In the open area with the most pellets, or failing that in a wall; low down in the middle. */
function placePlayer(draft: Draft): Draft {
  const { width, height, cells } = draft;
  const seen = new Uint8Array(cells.length);
  const isSpare = spareTiles(draft);
  let [area, areaWorth] = [[...cells.keys()].filter((cell) => cells[cell] === Tile.wall), 0];
  cells.forEach((tile, cell) => {
    if (seen[cell] || !isSpare(tile)) return;
    const patch = patchAt(draft, cell, (other) => other !== Tile.wall && other !== Tile.door, seen);
    const worth =
      patch.length + cells.length * patch.filter((open) => cells[open] === Tile.pellet).length;
    if (worth > areaWorth)
      [area, areaWorth] = [patch.filter((open) => isSpare(cells[open])), worth];
  });
  const nearness = (cell: number) => {
    const [x, y] = pointOf(draft, cell);
    return -Math.hypot(x - (width - 1) / 2, y - height * 0.75);
  };
  return area.length > 0 ? paint(draft, [bestOf(area, nearness)], Tile.player) : draft;
}

function addFarGhost(draft: Draft, tile: Tile = Tile.ghost): Draft {
  const reach = reachOf(draft);
  const isSpare = spareTiles(draft);
  const worth = (cell: number) => (isSpare(draft.cells[cell]) ? (reach?.[cell] ?? 0) : -1);
  const far = bestOf(draft.cells.keys(), worth);
  return worth(far) > 1 ? paint(draft, [far], tile) : draft;
}

const clearing = (label: string, kept = 0): Fix => ({
  label,
  apply: (draft, { cells }) => paint(draft, cellsAt(draft, cells.slice(kept)), Tile.floor),
});

const connecting = (label: string, opening: Tile): Fix => ({
  label,
  apply: (draft, { cells }) => connect(draft, cellsAt(draft, cells), opening),
});

const tunnelsOn: Fix = {
  label: 'Turn on tunnels',
  apply: (draft) => ({ ...draft, rules: { ...draft.rules, tunnels: true } }),
};

const moveGhostsAway: Fix = {
  label: 'Move it away',
  apply: (draft, { cells }) =>
    cellsAt(draft, cells).reduce((edited, cell) => {
      const added = addFarGhost(edited, draft.cells[cell] as Tile);
      return added === edited ? edited : paint(added, [cell], Tile.floor);
    }, draft),
};

const FIXES: Partial<Record<string, readonly Fix[]>> = {
  'no-player': [{ label: 'Place one', apply: placePlayer }],
  'several-players': [clearing('Keep the first', 1)],
  'no-pellets': [{ label: 'Add pellets', apply: fillWithPellets, fits: hasPlayer }],
  'unreachable-pellets': [
    { ...tunnelsOn, fits: (draft) => !draft.rules.tunnels && needsTunnels(draft) },
    connecting('Connect them', Tile.floor),
    clearing('Remove them'),
  ],
  'no-ghosts': [{ label: 'Add one', apply: (draft) => addFarGhost(draft), fits: hasPlayer }],
  'ghost-shut-in': [connecting('Add a door', Tile.door), clearing('Remove')],
  'ghost-beside-start': [moveGhostsAway],
  'tunnels-off': [tunnelsOn],
};

export const fixesFor = (draft: Draft, code: string): Fix[] =>
  (FIXES[code] ?? []).filter((fix) => fix.fits?.(draft) ?? true);
