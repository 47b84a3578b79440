import { ArrowRight, RotateCcw, Video } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Goals } from '../../game/analysis/goals';
import { describeMargin, describeTime } from '../../messages/describeTime';
import { useMessages } from '../language/messages';
import type { Best } from '../storage/results';
import { AwardIcon } from './AwardIcon';
import { MakerNote } from './Briefing';
import { describeLoss } from './describeLoss';
import { describeRace, type RivalResult } from './describeRace';
import { outcomeOf } from './outcome';
import type { PlayState } from './playStore';
import { Podium } from './Podium';
import { resultOf } from './useRecords';
import { WaysIn } from './WaysIn';
import './result.css';

/** Times are shown in tenths of a second, and a miss is never shown as none. */
const LEAST_MARGIN_MS = 100;

export interface Onward {
  readonly label: string;
  readonly note?: string;
  run(): void;
}

interface Props {
  readonly play: PlayState;
  /** The maze's best result with this game, and before it. */
  readonly best: Best | undefined;
  readonly formerBest: Best | undefined;
  readonly goals: Goals | undefined;
  readonly rival: RivalResult | undefined;
  readonly warning: ReactNode;
  readonly results?: (play: PlayState) => ReactNode;
  readonly onward: Onward | undefined;
  /** There is no retry or record, the score is the whole run's, and `onward` follows a loss too. */
  readonly oneGo?: boolean;
  readonly showsWaysIn?: boolean;
  readonly onWatch: () => void;
  /** More buttons. */
  readonly children: ReactNode;
}

interface NumberProps {
  readonly name: string;
  readonly value: string | number;
  readonly best?: string | false;
  readonly isBest?: boolean;
}

function NumberAndBest({ name, value, best, isBest }: NumberProps) {
  const { newBest } = useMessages().goals.result;
  return (
    <div>
      <dt>{name}</dt>
      <dd className="number">{value}</dd>
      {isBest ? <dd className="new-best">{newBest}</dd> : best && <dd className="hint">{best}</dd>}
    </div>
  );
}

export function ResultCard(props: Props) {
  const { play, formerBest, goals, rival, onward, oneGo } = props;
  const t = useMessages();
  const words = t.goals.result;
  const nextStep = useRef<HTMLButtonElement>(null);
  useEffect(() => nextStep.current?.focus({ preventScroll: true }), []);
  const { run, score, practice, phase } = play;
  const { rules, level } = run.state.board;
  const won = phase === 'won';
  const outcome =
    practice || oneGo ? undefined : outcomeOf(resultOf(run), formerBest, goals, rules);
  const next = won || oneGo ? onward : undefined;
  // After a first game, the best would only repeat the numbers above it.
  const best = oneGo || (!practice && !formerBest) ? undefined : props.best;
  const { nextMedal, starShortBy } = outcome ?? {};
  return (
    <section className="card result" data-won={won} aria-label={words.label}>
      <div className="result-news">
        <h2>{won ? words.won : words.lost}</h2>
        {run.timedOut && <p>{describeLoss(t, run)}</p>}
        {won && outcome && <Podium outcome={outcome} />}
        <dl>
          {won && (
            <NumberAndBest
              name={run.byTurns ? t.goals.hud.steps : words.time}
              value={run.byTurns ? run.steps : t.game.time(run.state.time)}
              best={
                best?.timeMs !== undefined && words.bestTime(describeTime(t, rules, best.timeMs))
              }
              isBest={outcome?.isBestTime}
            />
          )}
          {(run.mazeScore > 0 || !won) && (
            <NumberAndBest
              name={words.score}
              value={t.game.number(oneGo ? score : run.mazeScore)}
              best={best && words.bestScore(best.score)}
              isBest={outcome?.isBestScore}
            />
          )}
          {!won && !oneGo && run.start.pelletsLeft > 0 && (
            <NumberAndBest
              name={t.goals.hud.pelletsLeft}
              value={t.game.number(run.state.pelletsLeft)}
            />
          )}
        </dl>
        {run.start.score > 0 && !practice && !oneGo && <p className="hint">{words.total(score)}</p>}
      </div>
      <div className="result-onward">
        <div className="result-notes">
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
          {practice && <p className="hint">{words.practice}</p>}
          {rival && <p>{describeRace(t, play, rival)}</p>}
          {won && level.winNote && <MakerNote text={level.winNote} />}
          {next?.note && !practice && <p>{next.note}</p>}
          {props.results?.(play)}
          {props.warning}
        </div>
        {next ? (
          <button ref={nextStep} className="primary" onClick={next.run}>
            {next.label} <ArrowRight />
          </button>
        ) : (
          !oneGo && (
            <button ref={nextStep} className="primary" onClick={play.restart}>
              <RotateCcw /> {words.retry}
            </button>
          )
        )}
        <div className="result-more">
          {next && next.run !== play.restart && !oneGo && (
            <button onClick={play.restart}>
              <RotateCcw /> {words.retry}
            </button>
          )}
          <button onClick={props.onWatch}>
            <Video /> {words.watch}
          </button>
          {props.children}
        </div>
        {props.showsWaysIn && <WaysIn />}
      </div>
    </section>
  );
}
