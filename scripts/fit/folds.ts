import type { Draft } from '../../src/game/level/draft';
import { Tile } from '../../src/game/level/tiles';

const FOLDS = 5;

/** Within two cells in size, and with four fifths of the overlap alike in its walls. */
function areNearDuplicates(a: Draft, b: Draft): boolean {
  if (Math.abs(a.width - b.width) > 2 || Math.abs(a.height - b.height) > 2) return false;
  const [width, height] = [Math.min(a.width, b.width), Math.min(a.height, b.height)];
  const isWall = (maze: Draft, x: number, y: number) =>
    maze.cells[y * maze.width + x] === Tile.wall;
  let alike = 0;
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) alike += +(isWall(a, x, y) === isWall(b, x, y));
  return alike >= 0.8 * width * height;
}

/** Deals the mazes into up to five folds of about equal size. Near-duplicates stay together. */
export function foldsOf(drafts: Draft[]): Draft[][] {
  let families: Draft[][] = [];
  for (const draft of drafts) {
    const related = families.filter((family) =>
      family.some((one) => areNearDuplicates(one, draft)),
    );
    families = [
      ...families.filter((family) => !related.includes(family)),
      [...related.flat(), draft],
    ];
  }
  const folds = Array.from({ length: FOLDS }, (): Draft[] => []);
  for (const family of families.toSorted((a, b) => b.length - a.length))
    folds.reduce((least, fold) => (fold.length < least.length ? fold : least)).push(...family);
  return folds.filter((fold) => fold.length > 0);
}

/** For each maze, what `fit` makes of the mazes outside its fold. */
export function heldOutFits<Fit>(folds: Draft[][], fit: (drafts: Draft[]) => Fit): Map<Draft, Fit> {
  return new Map(
    folds.flatMap((fold) => {
      const fitted = fit(folds.filter((other) => other !== fold).flat());
      return fold.map((draft) => [draft, fitted] as const);
    }),
  );
}
