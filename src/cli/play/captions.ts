import { playMoves } from '../../game/engine/replay';
import { startWith } from '../../game/link/runCode';
import { surprisesIn } from '../../game/run/surprises';
import { cliPlay } from '../../messages/en/cliPlay';
import { game } from '../../messages/en/game';
import { play } from '../../messages/en/play';
import type { Captions } from '../screen/gameView';
import { gadgetKeyOf } from '../screen/words';
import { featOf } from './results';
import type { Session, Stage } from './session';

interface Briefing {
  /** What to know before the start. */
  readonly about: readonly string[];
  readonly key: string;
}

export function briefingOf({ level, moves, extraLives = 0 }: Stage): Briefing {
  const rival = moves === undefined ? undefined : playMoves(startWith(level, extraLives), moves);
  const facts = game.sentences([
    rival?.status === 'won' && cliPlay.toBeat(featOf(rival, rival.score)),
    ...surprisesIn(level).map((rule) => play.surprises[rule.code](rule as never)),
  ]);
  const author = level.author && play.byAuthor(level.author);
  return { about: [level.note, facts, author], key: gadgetKeyOf(level) };
}

function promptOf({ match: { phase, run }, hasNext }: Session): string {
  const { caught, outOfSteps, outOfTime } = play.losses;
  const why = !run.timedOut ? caught : run.byTurns ? outOfSteps : outOfTime;
  switch (phase) {
    case 'ready':
      return run.byTurns ? '' : cliPlay.ready;
    case 'playing':
      return '';
    case 'paused':
      return cliPlay.paused;
    case 'caught':
      return caught;
    case 'lost':
      return cliPlay.lost(why, run.byTurns);
    case 'won':
      return game.sentences([
        cliPlay.wonIn(featOf(run.state, run.mazeScore)),
        hasNext && cliPlay.next,
      ]);
  }
}

/** The words round the maze as the session stands. A chase under way has few, to leave it room. */
export function captionsOf(session: Session, { about, key }: Briefing): Captions {
  const { stages, at, match, hasNext } = session;
  const { level, label } = stages[at];
  const { run, phase } = match;
  const name = level.name || label;
  const keys = cliPlay.keys(run.byTurns, hasNext);
  const hasTimeToRead = run.byTurns || run.steps === 0 || phase === 'paused';
  return {
    title: stages.length > 1 ? cliPlay.place(name, at + 1, stages.length) : name,
    prompt: promptOf(session),
    notes: phase === 'won' ? [level.winNote] : [keys, key, ...(hasTimeToRead ? about : [])],
    isCaught: run.caught,
  };
}
