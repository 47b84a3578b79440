import { RotateCcw, Trophy } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { levelOf } from '../../game/analysis/analyse';
import { reachedBy, runAfter, type EndlessRun } from '../../game/endless/run';
import { startGame } from '../../game/engine/start';
import { NONE } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import { useMessages } from '../language/messages';
import { PlayScreen } from '../play/PlayScreen';
import { PHASE_MS } from '../play/phases';
import type { PlayState } from '../play/playState';
import { ENDLESS, endlessBests, endlessRuns } from '../storage/endless';
import { useSettings } from '../storage/settings';
import { useStored } from '../storage/storedMap';
import { keepBeginning, keepOutcome } from './keepRun';
import { useEndlessBest } from './useEndlessBest';

/** The interlude comes just before the result card would. */
const CELEBRATION_MS = PHASE_MS.winning - 50;

interface Props {
  readonly run: EndlessRun;
  readonly draft: Draft;
  readonly startsAtOnce?: boolean;
  readonly onNext: (run: EndlessRun) => void;
  readonly onNewRun: () => void;
}

function Records({ counts }: { counts: boolean }) {
  const { endless: words } = useMessages();
  const best = useEndlessBest();
  if (!counts) return <p className="hint">{words.otherSpeed}</p>;
  return best && <p className="hint">{words.records(best.score, best.mazes)}</p>;
}

function RunResult({ run, play }: { run: EndlessRun; play: PlayState }) {
  const { endless: words } = useMessages();
  const reached = reachedBy(run, play);
  const best = useEndlessBest();
  const isRecord = reached && reached.score > run.toBeat && reached.score === best?.score;
  return (
    <div className="endless-result">
      {isRecord && (
        <p className="endless-record">
          <Trophy /> {words.newHighScore}
        </p>
      )}
      {run.mazes > 0 && <p>{words.cleared(run.mazes)}</p>}
      {!isRecord && <Records counts={reached !== undefined} />}
    </div>
  );
}

export function EndlessMaze({ run, draft, startsAtOnce, onNext, onNewRun }: Props) {
  const { endless: words } = useMessages();
  const name = words.maze(run.mazes + 1);
  const level = useMemo(() => levelOf({ ...draft, name }), [draft, name]);
  const [start] = useState(() => startGame(level, run));
  const [next, setNext] = useState<EndlessRun>();
  const [hasBegun, setBegun] = useState(false);
  const [, runSaved] = useStored(endlessRuns, ENDLESS);
  const [, bestSaved] = useStored(endlessBests, ENDLESS);
  const isUsualSpeed = useSettings((settings) => settings.speed === 100);

  const goOn = useEffectEvent(onNext);
  useEffect(() => {
    const timer = next && setTimeout(() => goOn(next), CELEBRATION_MS);
    return () => clearTimeout(timer);
  }, [next]);

  const isResumed = !hasBegun && !startsAtOnce && (run.mazes > 0 || run.lives < level.rules.lives);
  return (
    <PlayScreen
      oneGo
      level={level}
      start={start}
      kicker={words.title}
      lesson={run.mazes === 0 && !isResumed ? words.idea : undefined}
      begin={startsAtOnce ? NONE : undefined}
      progressSaved={runSaved && bestSaved}
      onBegin={() => {
        setBegun(true);
        keepBeginning(run);
      }}
      onEnd={(play) => {
        keepOutcome(run, play);
        setNext(runAfter(run, play));
      }}
      onLeave={(play) => play.status === 'playing' && hasBegun && keepOutcome(run, play)}
      onward={
        next
          ? { label: words.next, run: () => onNext(next) }
          : { label: words.newRun, run: onNewRun }
      }
      results={(play) => play.status === 'lost' && <RunResult run={run} play={play} />}
    >
      {isResumed && (
        <p className="finding">
          <span>{words.carried(run.score, run.lives)}</span>
          <button className="small" onClick={onNewRun}>
            <RotateCcw /> {words.newRun}
          </button>
        </p>
      )}
      <Records counts={run.counts && isUsualSpeed} />
    </PlayScreen>
  );
}
