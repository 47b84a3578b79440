import * as v from 'valibot';
import { WORLDS, type World } from '../../game/campaign/campaign';
import { GOALS } from '../../game/campaign/goals';
import { nextUp } from '../../game/campaign/nextUp';
import { NO_PROGRESS, type Progress } from '../../game/campaign/progress';
import { fingerprint } from '../../game/level/fingerprint';
import { wallColour } from '../board/wallColour';
import { progresses } from '../storage/progresses';
import { bests } from '../storage/results';
import { useSettings } from '../storage/settings';
import { StoredMap, useStored, useStoredEntries } from '../storage/storedMap';
import { withAwards } from '../storage/withAwards';

const lastWorld = new StoredMap('world', v.string());
const LAST = 'last';

export const noteWorld = ({ id }: World): boolean => lastWorld.set(LAST, id);

/** How far the player has come in each world, and where Continue leads. */
export function useCampaignStanding() {
  const progress = new Map(useStoredEntries(progresses));
  const results = new Map(useStoredEntries(bests));
  const [last] = useStored(lastWorld, LAST);
  const theme = useSettings((settings) => settings.theme);
  function progressOf({ progressKey, mazes }: World): Progress {
    const stored = progress.get(progressKey) ?? NO_PROGRESS;
    // A win from a friend's link earns the medal, so it clears the maze too.
    const won = mazes.flatMap(({ draft }, stage) =>
      results.get(fingerprint(draft))?.timeMs === undefined ? [] : [stage],
    );
    return { ...stored, cleared: [...stored.cleared, ...won] };
  }
  const worlds = WORLDS.map((world) => {
    const { cleared } = progressOf(world);
    const mazes = world.mazes.map(({ id, draft }, stage) => {
      const kept = results.get(fingerprint(draft));
      const best = kept && withAwards(kept, GOALS[id], draft.rules);
      return { id, draft, best, isCleared: cleared.includes(stage) };
    });
    return {
      id: world.id,
      mazes,
      cleared: mazes.filter(({ isCleared }) => isCleared).length,
      golds: mazes.filter(({ best }) => best?.medal === 'gold').length,
      stars: mazes.filter(({ best }) => best?.star).length,
      mostStars: mazes.filter(({ id }) => GOALS[id]?.score !== undefined).length,
      style: wallColour(theme, world.colour),
    };
  });
  const { world, stage } = nextUp(progressOf, last);
  return { worlds, next: { world: world.id, stage, ...world.mazes[stage] } };
}

export type WorldStanding = ReturnType<typeof useCampaignStanding>['worlds'][number];
