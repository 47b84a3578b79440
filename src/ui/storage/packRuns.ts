import * as v from 'valibot';
import { byRank } from '../../game/results/rank';
import { Amount, MovesSchema } from './runSchemas';
import { StoredMap } from './storedMap';

const RunSchema = v.object({
  moves: MovesSchema,
  extraLives: Amount,
  timeMs: Amount,
  score: Amount,
});
const RunsSchema = v.record(v.string(), RunSchema);

/** The quickest win in each maze of a pack, by the maze's place from 0. */
export type PackRuns = Partial<v.InferOutput<typeof RunsSchema>>;

/** By the pack's fingerprint. */
export const packRuns = new StoredMap<PackRuns>('pack-runs', RunsSchema);

export function mergePackRuns(own: PackRuns, other: PackRuns): PackRuns {
  const better = Object.entries(other).filter(([stage, run]) => {
    const old = own[stage];
    return run && (!old || byRank(run, old) < 0);
  });
  return { ...own, ...Object.fromEntries(better) };
}
