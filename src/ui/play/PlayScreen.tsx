import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { startGame } from '../../game/engine/start';
import type { Shared } from '../../game/link/code';
import { nameOf, useEarlyMessages } from '../language/earlyMessages';
import { addBackStop } from '../navigation/route';
import { onDemand } from '../shell/onDemand';
import { usePageTitle } from '../shell/usePageTitle';
import { Briefing } from './Briefing';
import { ChallengeNote } from './ChallengeNote';
import { CornerTools, PauseButton } from './Corner';
import { Dock } from './Dock';
import { EditAndShare } from './EditAndShare';
import { ExitLink, type Exit } from './ExitLink';
import { GoalList } from './GoalList';
import { Hud } from './Hud';
import { useKeptSteps } from './keptSteps';
import { PlainResult } from './PlainResult';
import { PlayFrame } from './PlayFrame';
import { PlayHead } from './PlayHead';
import type { PlayState } from './playState';
import { viewOf } from './playView';
import type { Onward } from './ResultCard';
import { useExtras } from './useExtras';
import { useGame, type GameOptions } from './useGame';
import type { Viewing } from './WatchScreen';

const WatchScreen = onDemand(() => import('./WatchScreen'));

/** Give it a new `key` for a new maze: it starts one game and keeps it. */
export interface PlayScreenProps extends GameOptions {
  readonly kicker?: ReactNode;
  readonly lesson?: string;
  /** For one's own maze; otherwise Edit makes a copy. */
  readonly backToEditor?: () => void;
  /** What Share sends when there is no run to send, if not the level itself. */
  readonly shares?: Shared;
  /** The one obvious next step after a win, and with `oneGo` after a loss too. */
  readonly onward?: Onward;
  /** The way up, if not Home. */
  readonly exit?: Exit;
  /** Shown on the result card, under the numbers. */
  readonly results?: (play: PlayState) => ReactNode;
  /** Where it gives any, they take the place of Edit and Share on the result card. */
  readonly resultButtons?: (play: PlayState) => ReactNode;
  /** For somebody who came by a link: the result card also leads into the rest of the site. */
  readonly showsWaysIn?: boolean;
  /** False while the place in a series of mazes could not be stored. */
  readonly progressSaved?: boolean;
  /** Shown on the ready and pause screens. */
  readonly children?: ReactNode;
}

export function PlayScreen(props: PlayScreenProps) {
  const { level, lesson, challenge, backToEditor, onward, progressSaved = true } = props;
  const { store, best, formerBest, bestSaved, canRaceBest, hasRival, goals, impossible } =
    useGame(props);
  const stepsSaved = useKeptSteps(store, backToEditor !== undefined);
  const [watching, setWatching] = useState<{ viewing: Viewing; close: () => void }>();
  const view = useStore(store, viewOf);
  const practice = useStore(store, (play) => play.practice || play.speed !== 1);
  usePageTitle(nameOf(useEarlyMessages(), level));
  const { guardDraft, ResultCard = PlainResult, ScoreboardIfAny, UnsavedNote } = useExtras();
  useEffect(() => guardDraft?.(() => level), [level, guardDraft]);
  const inPlay = view === 'play';

  if (watching)
    return <WatchScreen level={level} viewing={watching.viewing} onClose={watching.close} />;

  function watch(viewing: Viewing) {
    store.getState().pause();
    setWatching({ viewing, close: addBackStop(() => setWatching(undefined)) });
  }
  function watchOwnRun() {
    const { start, moves, state } = store.getState().run;
    watch({ whose: 'own', start, moves, endMs: state.time });
  }
  const unsaved = UnsavedNote && (
    <UnsavedNote bestSaved={bestSaved} progressSaved={progressSaved && stepsSaved} />
  );
  const editAndShare = (
    <EditAndShare store={store} level={level} shares={props.shares} backToEditor={backToEditor} />
  );
  const scoreboard = !props.oneGo && ScoreboardIfAny && (
    <ScoreboardIfAny level={level} rival={challenge?.moves} />
  );
  const about = (
    <>
      {unsaved}
      {lesson && <p className="lesson">{lesson}</p>}
      <Briefing level={level} signed={props.kicker !== undefined} />
      {challenge && (
        <ChallengeNote
          end={challenge.end}
          rules={level.rules}
          onWatch={() =>
            watch({
              whose: 'rival',
              start: startGame(level),
              moves: challenge.moves,
              endMs: challenge.end.time,
            })
          }
        />
      )}
      <GoalList goals={goals} rules={level.rules} best={best} canRaceBest={canRaceBest} />
    </>
  );
  return (
    <PlayFrame
      store={store}
      view={view}
      hud={<Hud store={store} goals={goals} hasRival={hasRival} />}
      escape={backToEditor}
      onward={onward?.run}
    >
      <PlayHead
        level={level}
        kicker={props.kicker}
        unseen={inPlay}
        practice={practice && !inPlay}
        paused={view === 'paused' && !store.getState().takesTurns}
      />
      {view === 'result' && (
        <div className="result-place">
          <ResultCard
            play={store.getState()}
            best={best}
            formerBest={formerBest}
            goals={goals}
            rival={challenge}
            warning={unsaved}
            results={(play) => (
              <>
                {scoreboard}
                {props.results?.(play)}
              </>
            )}
            onward={onward}
            onWatch={watchOwnRun}
            showsWaysIn={props.showsWaysIn}
          >
            {props.resultButtons?.(store.getState()) || editAndShare}
          </ResultCard>
        </div>
      )}
      <Dock
        store={store}
        view={view}
        unwinnable={impossible}
        escapes={backToEditor !== undefined}
        about={about}
        footer={
          <>
            {scoreboard}
            {props.children}
          </>
        }
        buttons={editAndShare}
      />
      {!inPlay && <ExitLink exit={props.exit} />}
      {inPlay ? <PauseButton store={store} /> : <CornerTools />}
    </PlayFrame>
  );
}
