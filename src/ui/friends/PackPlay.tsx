import { useEffectEvent, useLayoutEffect, useMemo } from 'react';
import { packRunOf } from '../../game/results/packRun';
import { isolated } from '../../messages/isolated';
import { useSeries } from '../campaign/useSeries';
import { useEarlyMessages } from '../language/earlyMessages';
import { PlayScreen } from '../play/PlayScreen';
import type { PlayState } from '../play/playState';
import { onDemand } from '../shell/onDemand';
import { mergePackRuns, packRuns } from '../storage/packRuns';
import { useStored } from '../storage/storedMap';
import type { OpenedPack } from './PackScreen';
import { SavePackButton } from './SavePackButton';
import { StagePicker } from './StagePicker';

const UnplayableStage = onDemand(() => import('./UnplayableStage'));

interface Props extends OpenedPack {
  /** The maze to begin with, if not the one that progress has reached. */
  readonly from?: number;
  readonly onSummary: () => void;
}

/** Plays mazes in order, with score and lives carried on, and keeps the quickest win of each. */
export function PackPlay({ pack, packKey, ends, from, onSummary }: Props) {
  const words = useEarlyMessages().friends.pack;
  const { drafts, results } = pack;
  const name = pack.name || words.untitled;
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
      <UnplayableStage stage={stage} draft={drafts[stage]} problem={series.problems[0]}>
        {picker}
      </UnplayableStage>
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
