import { cellsWith, portalGroups } from '../level/census';
import type { Draft } from '../level/draft';
import type { Grid } from '../level/grid';
import { validate } from '../level/levelMap';
import { Tile } from '../level/tiles';
import type { Work } from '../work';
import { winWithout, winWithoutFright, type Skipping } from './skipping';

/** Something that a designer may have meant the player to use. A portal's cells are its pair. */
export interface Part {
  readonly kind: 'key' | 'switch' | 'portal' | 'power';
  readonly cells: readonly number[];
}

export function partsOf(grid: Grid): Part[] {
  const each = (kind: 'key' | 'switch' | 'power') =>
    cellsWith(grid, Tile[kind]).map((cell): Part => ({ kind, cells: [cell] }));
  const pairs = portalGroups(grid).map((cells): Part => ({ kind: 'portal', cells }));
  return [...each('key'), ...each('switch'), ...pairs, ...each('power')];
}

const EFFORT = { proof: 3_000_000, shortening: 1_500_000 };

/** Reports on each of `partsOf` in turn. `moves` is the best route known, which may skip some itself. */
export function* whatMatters(
  { draft, moves }: { draft: Draft; moves: string },
  report: (skipping: Skipping) => void,
): Work<void> {
  const { level, problems } = validate(draft);
  if (!level) throw new Error(problems[0].code);
  const effort = { ...EFFORT, known: [moves] };
  for (const { kind, cells } of partsOf(level))
    report(
      yield* kind === 'power'
        ? winWithoutFright(level, cells[0], effort)
        : winWithout(level, cells, effort),
    );
}
