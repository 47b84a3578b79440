import { drawLayout } from '../src/game/generator/layout';
import { draftOf } from '../src/game/level/draft';
import { validate } from '../src/game/level/levelMap';
import { PRESETS } from '../src/game/level/rules';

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
