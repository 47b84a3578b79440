import { useMemo, useState } from 'react';
import {
  afterWin,
  isComplete,
  NO_PROGRESS,
  placeAfter,
  placeToPlay,
  type Place,
} from '../../game/campaign/progress';
import type { Draft } from '../../game/level/draft';
import { validate } from '../../game/level/levelMap';
import type { Shared } from '../../game/link/code';
import { describeProblem } from '../../messages/describe';
import { messages } from '../language/messages';
import { isEmbedded } from '../navigation/addresses';
import { PlayScreen } from '../play/PlayScreen';
import type { PlayState } from '../play/playStore';
import { Notice } from '../shell/Notice';
import { editNew } from '../storage/editNew';
import { progresses } from '../storage/results';
import { useStored } from '../storage/storedMap';
import { openDialog } from '../widgets/dialogs';
import { StagePicker } from './StagePicker';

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
  const [progress = NO_PROGRESS, progressSaved] = useStored(progresses, progressKey);
  // The screen follows the stored place, unless another maze was chosen or a game has begun.
  const [chosen, setChosen] = useState<Place>();
  const [game, setGame] = useState<{ place: Place; next?: Place }>();
  const place = game?.place ?? placeToPlay(drafts, progress, chosen);
  const { stage, carry } = place;
  const { level, problems } = useMemo(() => validate(drafts[stage]), [drafts, stage]);

  function goTo(other: Place) {
    setChosen(other.stage === progress.stage ? undefined : other);
    setGame(undefined);
  }

  function noteWin({ score, lives, practice }: PlayState) {
    const left = { score, lives };
    setGame({ place, next: placeAfter(drafts, stage, practice ? carry : left) });
    if (!practice)
      progresses.update(progressKey, (old = NO_PROGRESS) => afterWin(drafts, old, stage, left));
  }

  const picker = (
    <StagePicker
      name={name}
      drafts={drafts}
      cleared={progress.cleared}
      current={stage}
      onPick={(picked) => goTo({ stage: picked })}
    />
  );
  if (!level) {
    return (
      <Notice title={`Maze ${stage + 1} cannot be played`}>
        <p>{describeProblem(messages(), problems[0])}</p>
        {picker}
        {!isEmbedded && <button onClick={() => editNew(drafts[stage])}>Edit</button>}
      </Notice>
    );
  }
  const next = game?.next;
  const note = isComplete(drafts, progress) ? (
    <>
      That completes <bdi dir="auto">{name}</bdi>.
    </>
  ) : (
    'That was the last maze.'
  );
  const finale = isEmbedded
    ? undefined
    : { label: 'Make your own', run: () => openDialog('newMaze'), note };
  return (
    <PlayScreen
      key={`${stage} ${carry?.score} ${carry?.lives}`}
      level={level}
      kicker={
        <>
          <bdi dir="auto">{name}</bdi> · {stage + 1} of {drafts.length}
        </>
      }
      lesson={lessons?.[stage]}
      footnote={footnote}
      shares={shares}
      carry={carry}
      progressSaved={progressSaved}
      onBegin={() => setGame({ place })}
      onWin={noteWin}
      onward={next ? { label: 'Next maze', run: () => goTo(next) } : finale}
    >
      {picker}
    </PlayScreen>
  );
}
