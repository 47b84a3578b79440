import { ArrowRight, RotateCcw, Video } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Ending } from '../../game/engine/replay';
import { medalFor } from '../../game/prover/medals';
import type { Pace } from '../../game/run/steps';
import { describeTime } from '../../messages/describeTime';
import type { Messages } from '../../messages/types';
import { useMessages } from '../language/messages';
import type { Best } from '../storage/results';
import { MakerNote } from './Briefing';
import { describeLoss } from './describePlay';
import { describeRace } from './describeRace';
import type { PlayState } from './playStore';

export interface Onward {
  readonly label: string;
  readonly note?: string;
  run(): void;
}

interface Props {
  readonly play: PlayState;
  readonly best: Best | undefined;
  readonly parMs: number | undefined;
  readonly rival: Ending | undefined;
  readonly warning: ReactNode;
  readonly onward: Onward | undefined;
  readonly onWatch: () => void;
  /** More buttons. */
  readonly children: ReactNode;
}

function describeBest(t: Messages, rules: Pace, { score, timeMs }: Best): string {
  const words = t.play.result;
  if (timeMs === undefined) return words.bestScore(score);
  const took = describeTime(t, rules, timeMs);
  return score > 0 ? words.best(score, took) : words.bestTime(took);
}

export function ResultCard(props: Props) {
  const { play, best, parMs, rival, warning, onward, onWatch, children } = props;
  const t = useMessages();
  const words = t.play.result;
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.querySelector('button')?.focus(), []);
  const { run, score, practice, phase } = play;
  const { time } = run.state;
  const { rules, level } = run.state.board;
  const won = phase === 'won';
  const medal = won && !practice && parMs !== undefined ? medalFor(parMs, time, rules) : undefined;
  const next = won ? onward : undefined;
  return (
    <section ref={card} className="card result" data-won={won} aria-label={words.label}>
      <h2>{won ? words.won : words.lost}</h2>
      {run.timedOut && <p>{describeLoss(t, run)}</p>}
      {won && level.winNote && <MakerNote text={level.winNote} />}
      {medal && (
        <p className="medal" data-medal={medal}>
          <span>{(run.byTurns ? words.turnMedal : words.medal)[medal]}</span>
        </p>
      )}
      {next?.note && !practice && <p>{next.note}</p>}
      {practice && <p className="hint">{words.practice}</p>}
      {rival && <p>{describeRace(t, play, rival)}</p>}
      <dl>
        {(run.mazeScore > 0 || !won) && (
          <div>
            <dt>{words.score}</dt>
            <dd>{run.mazeScore}</dd>
          </div>
        )}
        <div>
          <dt>{run.byTurns ? t.play.hud.steps : words.time}</dt>
          <dd>{run.byTurns ? run.steps : t.game.time(time)}</dd>
        </div>
      </dl>
      {run.start.score > 0 && !practice && <p>{words.total(score)}</p>}
      {best && <p className="hint">{describeBest(t, rules, best)}</p>}
      {warning}
      <div className="row">
        {next && (
          <button className="primary" onClick={next.run}>
            {next.label} <ArrowRight />
          </button>
        )}
        <button className={next ? undefined : 'primary'} onClick={play.restart}>
          <RotateCcw /> {words.retry}
        </button>
      </div>
      <div className="row">
        <button onClick={onWatch}>
          <Video /> {words.watch}
        </button>
        {children}
      </div>
    </section>
  );
}
