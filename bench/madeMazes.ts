import { shuffled } from '../src/game/engine/random';
import { drawLayout } from '../src/game/generator/layout';
import { cellsWith } from '../src/game/level/census';
import { draftOf } from '../src/game/level/draft';
import { validate, type LevelMap } from '../src/game/level/levelMap';
import { PRESETS, type Rules } from '../src/game/level/rules';
import { Tile, type TileName } from '../src/game/level/tiles';

/** Arcade size, ten times its cells, and the limit. */
export const SIZES = [
  [28, 31, 4],
  [88, 98, 16],
  [256, 256, 100],
] as const;

/** A fresh seed each run, so that nothing can be tuned to these mazes; set it to repeat a run. */
export const SEED = Number(process.env.BENCH_SEED ?? Math.floor(Math.random() * 1e6));

export function madeMaze(
  width: number,
  height: number,
  ghosts: number,
  rules = PRESETS.arcade,
  variant = 0,
) {
  const grid = drawLayout(
    { width, height, ghosts, house: true, tunnels: rules.tunnels },
    { random: SEED + variant },
  );
  return validate(draftOf(grid, { rules })).level!;
}

/** What each kind of gadget brings, as tiles to scatter. */
const KITS: readonly (readonly TileName[])[] = [
  ['key', 'lock'],
  ['key', 'lock'],
  ['switch', 'shutGate', 'openGate'],
  ['portal1', 'portal1'],
  ['portal2', 'portal2'],
  ['cracked', 'cracked'],
  ['cracked'],
  ['ice', 'ice'],
  ['arrowLeft', 'arrowUp'],
  ['wayOut'],
  ['sleeper'],
  ['patroller'],
  ['treat'],
];

/** A gadget across the only way into a stretch of pellets, and what it needs elsewhere. */
const VAULTS: readonly (readonly TileName[])[] = [
  ['lock', 'key'],
  ['lock', 'key'],
  ['shutGate', 'switch'],
  ['openGate', 'switch'],
  ['cracked'],
  ['ice'],
  ['portal3', 'portal3'],
];
const VAULT_CELLS = 5;
const GADGETS = 12;

/** An arcade-size chase with a dozen or so gadgets, three of which guard pellets. It may be impossible. */
export function gadgetMaze(rules: Rules, variant: number, seed = SEED): LevelMap {
  const chance = { random: seed + variant };
  for (;;) {
    const grid = drawLayout(
      { width: 28, height: 31, ghosts: 4, house: true, tunnels: rules.tunnels },
      chance,
    );
    const { cells, width } = grid;
    const free = shuffled(cellsWith(grid, Tile.pellet), chance);
    const taken = new Set<number>();
    let placed = 0;
    const scatter = (names: readonly TileName[]) => {
      for (const name of names) {
        const cell = free.find((each) => !taken.has(each))!;
        taken.add(cell);
        cells[cell] = Tile[name];
        placed++;
      }
    };
    const isCorridor = (cell: number) =>
      !taken.has(cell) &&
      cells[cell] === Tile.pellet &&
      cells[cell - width] === Tile.wall &&
      cells[cell + width] === Tile.wall;
    const stretch = (from: number) => Array.from({ length: VAULT_CELLS }, (_, at) => from + at);
    for (const [door, ...needs] of shuffled(VAULTS, chance).slice(0, 3)) {
      const from = free.find((cell) => stretch(cell).every(isCorridor));
      if (from === undefined) continue;
      for (const cell of stretch(from)) taken.add(cell);
      cells[from] = Tile[door];
      // Cracked floor at both ends is one way in and one way out.
      cells[stretch(from).at(-1)!] = door === 'cracked' ? Tile.cracked : Tile.wall;
      if (door === 'portal3') [cells[from], cells[from + 1]] = [Tile.wall, Tile[door]];
      placed++;
      scatter(needs);
    }
    for (const kit of shuffled(KITS, chance)) if (placed < GADGETS) scatter(kit);
    const { level } = validate(draftOf(grid, { rules }));
    if (level) return level;
  }
}
