import { describeMargin } from '../../messages/describeTime';
import { useMessages } from '../language/messages';
import { AwardIcon } from './AwardIcon';
import type { Outcome } from './outcome';
import type { PlayState } from './playState';

/** Times are shown in tenths of a second, and a miss is never shown as none. */
const LEAST_MARGIN_MS = 100;

/** How far a game fell short of the next medal, and of the star. */
export function AwardsToGo({ outcome, run }: { outcome: Outcome; run: PlayState['run'] }) {
  const t = useMessages();
  const words = t.goals.result;
  const { nextMedal, starShortBy } = outcome;
  const { rules } = run.state.board;
  return (
    <>
      {nextMedal && (
        <p className="to-go">
          <AwardIcon award={nextMedal.medal} earned={false} />
          {words.nextMedal(
            nextMedal.medal,
            describeMargin(
              t,
              rules,
              run.byTurns ? nextMedal.byMs : Math.max(nextMedal.byMs, LEAST_MARGIN_MS),
            ),
          )}
        </p>
      )}
      {starShortBy !== undefined && (
        <p className="to-go">
          <AwardIcon award="star" earned={false} />
          {words.nextStar(starShortBy)}
        </p>
      )}
    </>
  );
}
