import type { Draft } from '../level/draft';
import { facingOpenings } from '../level/edges';
import { RULE_FIELDS, type Rules } from '../level/rules';
import { isGhost, Tile } from '../level/tiles';
import type { Route } from '../prover/route';
import type { Work } from '../work';
import type { Change, Suggestion } from './suggestion';
import { quickProofWork, shortened, tryOut } from './trial';

/** Hears a mend, and how much of the designer's idea it gives up, on the scale of a tweak's cost. */
type Offer = (suggestion: Suggestion, cost: number) => Work<void>;

/** Tried first, so that there is soon something to show. */
const ROUGH_PERCENTS = [4, 10, 20, 35, 50, 75, 90];
/** A second look at each smaller change that was left undecided gets this many times the work. */
const SECOND_LOOK = 6;

function fits(name: 'ghostStepMs' | 'timeLimitMs', ms: number): boolean {
  const field = RULE_FIELDS[name];
  return field.kind === 'number' && ms <= field.max;
}

const withRules = (draft: Draft, rules: Partial<Rules>): Draft => ({
  ...draft,
  rules: { ...draft.rules, ...rules },
});

const ruleMend = (draft: Draft, route: Route, change: Change): Suggestion => ({
  draft,
  changed: [],
  route,
  change,
});

export function* openTunnels(draft: Draft, offer: Offer): Work<void> {
  if (facingOpenings(draft).length === 0) return;
  const joined = withRules(draft, { tunnels: true });
  const trial = yield* tryOut(joined, quickProofWork(draft));
  if (trial.outcome === 'won') yield* offer(ruleMend(joined, trial.route, { code: 'tunnels' }), 0);
}

/** Slower ghosts are not always easier, so every whole percent below a win is tried: no bisection. */
export function* slowGhosts(draft: Draft, offer: Offer): Work<void> {
  const cells = draft.cells.map((tile) => (isGhost(tile) ? Tile.floor : tile));
  // Ghosts never help the player, so no speed wins a maze that is lost without them.
  if ((yield* tryOut({ ...draft, cells }, quickProofWork(draft))).outcome === 'lost') return;
  const { ghostStepMs, clock } = draft.rules;
  const stepAt = (percent: number) => Math.round(ghostStepMs / (1 - percent / 100));
  const lost = new Set<number>();
  let least = ROUGH_PERCENTS.at(-1)! + 1;

  function* tryEach(percents: readonly number[], work: number): Work<void> {
    for (const percent of percents) {
      const stepMs = stepAt(percent);
      if (percent >= least || !fits('ghostStepMs', stepMs)) return;
      if (stepMs === ghostStepMs || lost.has(stepMs)) continue;
      const slower = withRules(draft, { ghostStepMs: stepMs });
      const trial = yield* tryOut(slower, work);
      if (trial.outcome === 'lost') lost.add(stepMs);
      if (trial.outcome !== 'won') continue;
      least = percent;
      // By turns, an uneven pace is hard to reason about.
      const cost = (clock === 'turns' ? 4 : 1) + percent / 10;
      yield* offer(ruleMend(slower, trial.route, { code: 'slower-ghosts', percent }), cost);
    }
  }

  const everyPercent = Array.from({ length: least }, (_, percent) => percent);
  yield* tryEach(ROUGH_PERCENTS, quickProofWork(draft));
  yield* tryEach(everyPercent, quickProofWork(draft));
  yield* tryEach(everyPercent, quickProofWork(draft) * SECOND_LOOK);
}

/** Lengthens the limit to fit the shortest route that it finds: to the step, or the whole second. */
export function* lengthenLimit(draft: Draft, offer: Offer): Work<void> {
  const { timeLimitMs: before, clock } = draft.rules;
  const work = quickProofWork(draft);
  const untimed = withRules(draft, { timeLimitMs: 0 });
  const trial = yield* tryOut(untimed, work * SECOND_LOOK);
  if (trial.outcome !== 'won') return;
  let { route } = trial;
  for (const effort of [2, 12]) {
    route = yield* shortened(untimed, route, work * effort);
    const timeLimitMs = clock === 'turns' ? route.timeMs : Math.ceil(route.timeMs / 1000) * 1000;
    if (route.timeMs <= before || !fits('timeLimitMs', timeLimitMs)) continue;
    const longer = withRules(draft, { timeLimitMs });
    const cost = 1 + Math.log2(timeLimitMs / before);
    yield* offer(ruleMend(longer, route, { code: 'longer-limit' }), cost);
  }
}
