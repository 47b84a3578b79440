import { ArrowRight, RotateCcw, Video } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Ending } from '../../game/engine/replay';
import { medalFor } from '../../game/prover/medals';
import { messages } from '../language/messages';
import type { Best } from '../storage/results';
import { mazeScore, type PlayState } from './playStore';
import { raceOutcome } from './raceOutcome';

export interface Onward {
  readonly label: string;
  readonly note?: ReactNode;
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

export function ResultCard(props: Props) {
  const { play, best, parMs, rival, warning, onward, onWatch, children } = props;
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.querySelector('button')?.focus(), []);
  const { score, carry, practice, phase } = play;
  const { time } = play.run.state;
  const won = phase === 'won';
  const medal = won && !practice && parMs !== undefined ? medalFor(parMs, time) : undefined;
  const next = won ? onward : undefined;
  return (
    <section ref={card} className="card result" data-won={won} aria-label="Result">
      <h2>{won ? 'You win' : 'Game over'}</h2>
      {medal && (
        <p className="medal" data-medal={medal}>
          <span>{medal}</span> time
        </p>
      )}
      {next?.note && !practice && <p>{next.note}</p>}
      {practice && <p className="hint">A practice run does not count.</p>}
      {rival && <p>{raceOutcome(play, rival)}</p>}
      <dl>
        <div>
          <dt>Score</dt>
          <dd>{mazeScore(play)}</dd>
        </div>
        <div>
          <dt>Time</dt>
          <dd>{messages().game.time(time)}</dd>
        </div>
      </dl>
      {carry && !practice && <p>With the mazes before: {score} points</p>}
      {best && (
        <p className="hint">
          Best so far on this maze: {best.score} points
          {best.timeMs !== undefined && `, ${messages().game.time(best.timeMs)}`}
        </p>
      )}
      {warning}
      <div className="row">
        {next && (
          <button className="primary" onClick={next.run}>
            {next.label} <ArrowRight />
          </button>
        )}
        <button className={next ? undefined : 'primary'} onClick={play.restart}>
          <RotateCcw /> Retry
        </button>
      </div>
      <div className="row">
        <button onClick={onWatch}>
          <Video /> Watch
        </button>
        {children}
      </div>
    </section>
  );
}
