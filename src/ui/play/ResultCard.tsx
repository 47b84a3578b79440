import { ArrowRight, RotateCcw, Video } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Goals } from '../../game/analysis/goals';
import { useMessages } from '../language/messages';
import type { Best } from '../storage/results';
import { AwardsToGo } from './AwardsToGo';
import { MakerNote } from './Briefing';
import { describeLoss } from './describeLoss';
import { describeRace, type RivalResult } from './describeRace';
import { outcomeOf } from './outcome';
import type { PlayState } from './playState';
import { Podium } from './Podium';
import { ResultNumbers } from './ResultNumbers';
import { resultOf } from './useRecords';
import { WaysIn } from './WaysIn';
import './result.css';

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
  /** It follows a win, and in a game of one go, which has no retry, a loss too. */
  readonly onward: Onward | undefined;
  readonly showsWaysIn?: boolean;
  readonly onWatch: () => void;
  /** More buttons. */
  readonly children: ReactNode;
}

export function ResultCard(props: Props) {
  const { play, formerBest, goals, rival, onward } = props;
  const t = useMessages();
  const words = t.goals.result;
  const nextStep = useRef<HTMLButtonElement>(null);
  useEffect(() => nextStep.current?.focus({ preventScroll: true }), []);
  const { run, practice, phase, oneGo } = play;
  const { rules, level } = run.state.board;
  const won = phase === 'won';
  const outcome =
    practice || oneGo ? undefined : outcomeOf(resultOf(run), formerBest, goals, rules);
  const next = won || oneGo ? onward : undefined;
  // After a first game, the best would only repeat the numbers above it.
  const best = oneGo || (!practice && !formerBest) ? undefined : props.best;
  return (
    <section className="card result" data-won={won} aria-label={words.label}>
      <div className="result-news">
        <h2>{won ? words.won : words.lost}</h2>
        {run.timedOut && <p>{describeLoss(t, run)}</p>}
        {won && outcome && <Podium outcome={outcome} />}
        <ResultNumbers play={play} best={best} outcome={outcome} />
      </div>
      <div className="result-onward">
        <div className="result-notes">
          {outcome && <AwardsToGo outcome={outcome} run={run} />}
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
