import { Square, SquareCheck } from 'lucide-react';
import type { Goals } from '../../game/analysis/goals';
import type { MedalRules } from '../../game/prover/medalTimes';
import { describeTime } from '../../messages/describeTime';
import { useEarlyMessages } from '../language/earlyMessages';
import type { Best } from '../storage/results';
import { changeSettings, useSettings } from '../storage/settings';
import { useExtras } from './useExtras';
import './awards.css';

interface Props {
  /** Undefined while they are being looked for. */
  readonly goals: Goals | undefined;
  readonly rules: MedalRules;
  readonly best: Best | undefined;
  /** Whether to offer the best run as a rival. */
  readonly canRaceBest?: boolean;
}

/** What there is to aim for: the medals, and one's own best time. */
export function GoalList({ goals, rules, best, canRaceBest }: Props) {
  const t = useEarlyMessages();
  const words = t.goals.ownBest;
  const { MedalList } = useExtras();
  const raceBest = useSettings((settings) => settings.raceBest);
  return (
    <div className="goal-list">
      {goals && MedalList && <MedalList goals={goals} rules={rules} best={best} />}
      {best?.timeMs !== undefined && (
        <p>
          <span>{words.time(describeTime(t, rules, best.timeMs))}</span>
          {/* A button, since the arrow keys start no game while an input has the focus. */}
          {canRaceBest && (
            <button
              className="quiet small"
              role="checkbox"
              aria-checked={raceBest}
              title={words.raceTip}
              onClick={() => changeSettings({ raceBest: !raceBest })}
            >
              {raceBest ? <SquareCheck /> : <Square />} {words.race}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
