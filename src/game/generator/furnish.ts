import { bestOf } from '../bestOf';
import type { Chance } from '../engine/random';
import { NONE, pointOf } from '../geometry';
import { cellsWith } from '../level/census';
import type { Grid } from '../level/grid';
import { isGhost, isPellet, Tile } from '../level/tiles';
import type { Work } from '../work';
import { around, insideOf, mirrorOf, openAround } from './cells';
import { ARROWS, KITS, type Kit } from './kits';
import { pick } from './pick';
import { Site } from './site';

const VAULT = { most: 30, doorsApart: 9, tries: 40 };
const SHORTCUTS_TRIED = 12;
const ICE_REACH = 2;
/** A larger maze gets another set of obstacles for so many cells. */
const CELLS_A_SET = 450;
const MOST_SETS = 4;

const farthest = (site: Site, steps: Int32Array) => bestOf(site.spots(), (cell) => steps[cell]);

type Placer = (site: Site) => boolean;

/** Shuts the largest group of pellets that two doors can, and puts what opens them a long way off. */
const vault =
  (door: Tile, opener: Tile): Placer =>
  (site) => {
    const { grid } = site;
    const narrows = site.narrows();
    const isNear = (a: number, b: number) => {
      const [[ax, ay], [bx, by]] = [pointOf(grid, a), pointOf(grid, b)];
      return a !== b && Math.abs(ax - bx) + Math.abs(ay - by) <= VAULT.doorsApart;
    };
    const vaults = narrows.slice(0, VAULT.tries).flatMap((first) =>
      narrows
        .filter((second) => isNear(first, second))
        .flatMap((second) =>
          openAround(grid, first).map((side) => {
            const doors = [first, second];
            const inside = doors.includes(side) ? [] : site.enclosed(side, doors, VAULT.most);
            const needsBoth = around(grid, second).some((cell) => inside.includes(cell));
            const pellets = inside.filter((cell) => isPellet(grid.cells[cell])).length;
            return { doors, pellets: needsBoth ? pellets : 0 };
          }),
        ),
    );
    const best = bestOf(vaults, ({ pellets }) => pellets);
    if (!best?.pellets) return false;
    const fromDoor = site.stepsFrom(best.doors);
    for (const cell of best.doors) site.put(door, cell);
    return site.put(opener, farthest(site, fromDoor));
  };

/** A passage that saves a long way round, so that losing it, or one way of it, is felt. */
function shortcut(site: Site): number | undefined {
  const wayRound = (cell: number) => {
    const [a, b] = openAround(site.grid, cell);
    const [there, back] = [site.stepsFrom([a], [cell])[b], site.stepsFrom([b], [cell])[a]];
    return Math.min(there, back);
  };
  const best = bestOf(site.narrows().slice(0, SHORTCUTS_TRIED), wayRound);
  return best !== undefined && wayRound(best) !== NONE ? best : undefined;
}

const arrow: Placer = (site) => {
  const cell = shortcut(site);
  if (cell === undefined) return false;
  const towards = pick(openAround(site.grid, cell), site.chance);
  return site.put(ARROWS[around(site.grid, cell).indexOf(towards)], cell);
};

/** Across a junction, and its mirror image, so that the player slides past a turning. */
const ice: Placer = (site) => {
  const { grid } = site;
  const spots = new Set(site.spots());
  const runs = [...spots]
    .filter((cell) => openAround(grid, cell).length > 2)
    .flatMap((cell) =>
      [1, grid.width].map((by) =>
        Array.from({ length: 2 * ICE_REACH + 1 }, (_, at) => cell + (at - ICE_REACH) * by),
      ),
    );
  // The ends stay as they are, to slide on to.
  const run = runs
    .find((cells) => cells.every((cell) => grid.cells[cell] === Tile.pellet))
    ?.slice(1, -1);
  for (const cell of run ?? []) {
    site.put(Tile.ice, cell);
    if (spots.has(mirrorOf(grid, cell))) site.put(Tile.ice, mirrorOf(grid, cell));
  }
  return run !== undefined;
};

const portals: Placer = (site) => {
  const first = farthest(site, site.fromStart);
  if (first === undefined) return false;
  const second = farthest(site, site.stepsFrom([first]));
  return first !== second && site.put(Tile.portal1, first) && site.put(Tile.portal1, second);
};

/** Within earshot of a power pellet, and out of earshot of the start. */
const sleeper: Placer = (site) => {
  const steps = site.stepsFrom(cellsWith(site.grid, Tile.power));
  const away = site.spots().filter((cell) => site.fromStart[cell] > 6);
  return site.put(
    Tile.sleeper,
    bestOf(away, (cell) => -Math.abs(steps[cell] - 2)),
  );
};

/** Where the ghosts come from. */
const treat: Placer = (site) => {
  const { grid } = site;
  const lairs = insideOf(grid).flatMap((cell) =>
    grid.cells[cell] === Tile.door ? [cell - grid.width] : isGhost(grid.cells[cell]) ? [cell] : [],
  );
  const steps = site.stepsFrom(lairs);
  return site.put(
    Tile.treat,
    bestOf(site.spots(), (cell) => -steps[cell]),
  );
};

const PLACERS: Readonly<Record<Kit, Placer>> = {
  key: vault(Tile.lock, Tile.key),
  switch: vault(Tile.shutGate, Tile.switch),
  portal: portals,
  ice,
  arrow,
  cracked: (site) => site.put(Tile.cracked, shortcut(site)),
  sleeper,
  patroller: (site) =>
    site.put(
      Tile.patroller,
      site.narrows().find((cell) => site.fromStart[cell] > 6),
    ),
  treat,
  wayOut: (site) => site.put(Tile.wayOut, farthest(site, site.fromStart)),
};
const REPEATED: readonly Kit[] = ['ice', 'arrow', 'cracked', 'treat'];

/** Puts each gadget into a chase where it matters. False if there is no place for one of them. */
export function* furnish(grid: Grid, kits: readonly Kit[], chance: Chance): Work<boolean> {
  const site = new Site(grid, chance);
  const chosen = KITS.filter((kit) => kits.includes(kit));
  const sets = Math.min(MOST_SETS, Math.ceil(grid.cells.length / CELLS_A_SET));
  for (let set = 0; set < sets; set++) {
    for (const kit of chosen.filter((each) => set === 0 || REPEATED.includes(each))) {
      if (!PLACERS[kit](site) && set === 0) return false;
      yield grid.cells.length * SHORTCUTS_TRIED;
    }
  }
  return true;
}
