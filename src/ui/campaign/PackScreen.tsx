import { useMemo, useState } from 'react';
import { carryOn } from '../../game/campaign/carry';
import type { Draft } from '../../game/level/draft';
import { validate } from '../../game/level/levelMap';
import type { Shared } from '../../game/link/code';
import { PlayScreen } from '../play/PlayScreen';
import type { PlayState } from '../play/playStore';
import { openNewMaze } from '../shell/lazyDialogs';
import { editNew, isEmbedded } from '../shell/navigation';
import { Notice } from '../shell/Notice';
import { progresses, type Progress } from '../storage/results';

interface Props {
  /** Where progress is kept. */
  readonly progressKey: string;
  readonly name: string;
  readonly drafts: readonly Draft[];
  readonly lessons?: readonly string[];
  readonly footnote?: string;
  readonly shares?: Shared;
}

/** Plays mazes in order, with score and lives carried on. */
export function PackScreen({ progressKey, name, drafts, lessons, footnote, shares }: Props) {
  const [progress, setProgress] = useState<Progress>(
    () => progresses.get(progressKey) ?? { cleared: [], stage: 0 },
  );
  // The maze on show stays behind the progress while its result is up.
  const [{ stage, carry }, setShown] = useState({
    ...progress,
    stage: Math.min(progress.stage, drafts.length - 1),
  });
  const { level, problems } = useMemo(() => validate(drafts[stage]), [drafts, stage]);
  const next = drafts.at(stage + 1);

  function save(changes: Partial<Progress>): Progress {
    const saved = { ...(progresses.get(progressKey) ?? progress), ...changes };
    progresses.update(progressKey, () => saved);
    setProgress(saved);
    return saved;
  }

  function noteResult({ run: { state } }: PlayState) {
    if (state.status !== 'won') return;
    const cleared = [...new Set([...(progresses.get(progressKey) ?? progress).cleared, stage])];
    save(
      next
        ? { cleared, stage: stage + 1, carry: carryOn(state, next.rules) }
        : { cleared, stage: 0, carry: undefined },
    );
  }

  const picker = (
    <nav className="stages" aria-label={`${name} mazes`}>
      {drafts.map((draft, at) => (
        <button
          key={at}
          aria-current={at === stage}
          aria-label={`Maze ${at + 1}${progress.cleared.includes(at) ? ', cleared' : ''}`}
          data-cleared={progress.cleared.includes(at)}
          title={draft.name}
          onClick={() => at !== stage && setShown(save({ stage: at, carry: undefined }))}
        >
          {at + 1}
        </button>
      ))}
    </nav>
  );
  if (!level) {
    return (
      <Notice title={`Maze ${stage + 1} cannot be played`}>
        <p>{problems[0].message}</p>
        {picker}
        {!isEmbedded && <button onClick={() => editNew(drafts[stage])}>Edit</button>}
      </Notice>
    );
  }
  const note =
    progress.cleared.length === drafts.length
      ? `That completes ${name}.`
      : 'That was the last maze.';
  const finale = isEmbedded ? undefined : { label: 'Make your own', run: openNewMaze, note };
  return (
    <PlayScreen
      key={stage}
      level={level}
      kicker={`${name} · ${stage + 1} of ${drafts.length}`}
      lesson={lessons?.[stage]}
      footnote={footnote}
      shares={shares}
      carry={carry}
      onOver={noteResult}
      onward={next ? { label: 'Next maze', run: () => setShown(progress) } : finale}
    >
      {picker}
    </PlayScreen>
  );
}
