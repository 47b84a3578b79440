import { ArrowRight, RotateCcw, Video } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { medalFor } from '../../game/prover/medals';
import type { Best } from '../storage/results';
import { formatTime } from '../widgets/formatTime';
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
  readonly rivalMs: number | undefined;
  readonly onward: Onward | undefined;
  readonly onWatch: () => void;
  /** More buttons. */
  readonly children: ReactNode;
}

function raceOutcome(leadMs: number): string {
  if (leadMs === 0) return 'A dead heat with your rival.';
  return leadMs > 0
    ? `You beat your rival by ${formatTime(leadMs)}.`
    : `Your rival was ${formatTime(-leadMs)} quicker.`;
}

export function ResultCard({ play, best, parMs, rivalMs, onward, onWatch, children }: Props) {
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.querySelector('button')?.focus(), []);
  const { score, practice, phase } = play;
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
      {next?.note && <p>{next.note}</p>}
      {practice && <p className="hint">A practice run sets no record.</p>}
      {won && rivalMs !== undefined && <p>{raceOutcome(rivalMs - time)}</p>}
      <dl>
        <div>
          <dt>Score</dt>
          <dd>{score}</dd>
        </div>
        <div>
          <dt>Time</dt>
          <dd>{formatTime(time)}</dd>
        </div>
      </dl>
      {best && (
        <p className="hint">
          Best so far on this maze: {best.score} points
          {best.timeMs !== undefined && `, ${formatTime(best.timeMs)}`}
        </p>
      )}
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
