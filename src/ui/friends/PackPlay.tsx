import { useEffectEvent, useLayoutEffect, useMemo } from 'react';
import { packRunOf } from '../../game/results/packRun';
import { describeProblem } from '../../messages/describe';
import { isolated } from '../../messages/isolated';
import { useSeries } from '../campaign/useSeries';
import { useMessages } from '../language/messages';
import { isEmbedded } from '../navigation/addresses';
import { PlayScreen } from '../play/PlayScreen';
import type { PlayState } from '../play/playState';
import { Notice } from '../shell/Notice';
import { editNew } from '../storage/editNew';
import { mergePackRuns, packRuns } from '../storage/packRuns';
import { useStored } from '../storage/storedMap';
import type { OpenedPack } from './PackScreen';
import { SavePackButton } from './SavePackButton';
import { StagePicker } from './StagePicker';

interface Props extends OpenedPack {
  /** The maze to begin with, if not the one that progress has reached. */
  readonly from?: number;
  readonly onSummary: () => void;
}

/** Plays mazes in order, with score and lives carried on, and keeps the quickest win of each. */
export function PackPlay({ pack, packKey, ends, from, onSummary }: Props) {
  const t = useMessages();
  const words = t.friends.pack;
  const { drafts, results } = pack;
  const name = pack.name || t.results.untitledPack;
  const series = useSeries(packKey, drafts);
  const { stage, start, next, goTo } = series;
  const [runs, runsSaved] = useStored(packRuns, packKey);
  const shares = useMemo(() => ({ ...pack, results: undefined }), [pack]);
  const begin = useEffectEvent(() => from !== undefined && goTo({ stage: from }));
  useLayoutEffect(() => void begin(), []);

  const picker = (
    <StagePicker
      name={name}
      drafts={drafts}
      cleared={series.cleared}
      current={stage}
      onPick={(picked) => goTo({ stage: picked })}
      onSummary={runs || results ? onSummary : undefined}
    />
  );
  if (!start) {
    return (
      <Notice title={words.unplayable(stage + 1)}>
        <p>{describeProblem(t, series.problems[0])}</p>
        {picker}
        {!isEmbedded && <button onClick={() => editNew(drafts[stage])}>{words.edit}</button>}
      </Notice>
    );
  }

  const { level } = start.board;
  function win(play: PlayState) {
    series.win(play);
    const run = !play.practice && packRunOf(level, play.run.moves);
    if (run) packRuns.update(packKey, (old = {}) => mergePackRuns(old, { [stage]: run }));
  }
  const [theirs, end] = [results?.runs[stage], ends?.[stage]];
  const challenge =
    end && theirs?.extraLives === 0 ? { moves: theirs.moves, end, name: results?.name } : undefined;
  return (
    <PlayScreen
      key={`${stage} ${start.score} ${start.lives}`}
      level={level}
      start={start}
      challenge={challenge}
      kicker={words.place(isolated(name), stage + 1, drafts.length)}
      shares={shares}
      progressSaved={series.saved && runsSaved}
      onBegin={series.begin}
      onWin={win}
      onward={
        next
          ? { label: words.next, run: () => goTo(next) }
          : { label: words.summary, run: onSummary }
      }
    >
      {picker}
      <SavePackButton fingerprint={packKey} name={pack.name} drafts={drafts} />
    </PlayScreen>
  );
}
