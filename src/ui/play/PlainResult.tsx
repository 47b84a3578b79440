import { useEarlyMessages } from '../language/earlyMessages';
import type { PlayState } from './playState';
import type { Onward } from './ResultCard';
import './plainResult.css';

/** Stands in for the result card of a link that was played before the rest of the site had come. */
export function PlainResult({ play, onward }: { play: PlayState; onward?: Onward }) {
  const words = useEarlyMessages().goals.result;
  const won = play.phase === 'won';
  const { label, run } = (won && onward) || { label: words.retry, run: play.restart };
  return (
    <section className="card result" data-won={won}>
      <h2>{won ? words.won : words.lost}</h2>
      <button className="primary" autoFocus onClick={run}>
        {label}
      </button>
    </section>
  );
}
