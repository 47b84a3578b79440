import { Pencil, Share2 } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useState,
  type ReactNode,
} from 'react';
import { useStore } from 'zustand';
import type { Ending } from '../../game/engine/replay';
import type { Carry } from '../../game/engine/start';
import { fingerprint } from '../../game/level/fingerprint';
import type { LevelMap } from '../../game/level/levelMap';
import type { Shared } from '../../game/link/code';
import { useAnalysis } from '../analysis/useAnalysis';
import { DirectionPad } from '../input/DirectionPad';
import { keyLabel } from '../input/keyNames';
import { messages, nameOf } from '../language/messages';
import { isEmbedded } from '../navigation/addresses';
import { addBackStop } from '../navigation/route';
import { guardDraft } from '../shell/Boundary';
import { TopBar } from '../shell/TopBar';
import { usePageTitle } from '../shell/usePageTitle';
import { editNew } from '../storage/editNew';
import { bests, recordResult } from '../storage/results';
import { useSettings } from '../storage/settings';
import { useStored } from '../storage/storedMap';
import { openDialog } from '../widgets/dialogs';
import { challengeOf } from './challenge';
import { ChallengeNote } from './ChallengeNote';
import { narratePhases, soundAndSpeak } from './feedback';
import { Hud } from './Hud';
import { MazeFacts, parOf } from './MazeFacts';
import { PlayButtons } from './PlayButtons';
import { createPlayStore, isOver, mazeScore, type PlayState } from './playStore';
import { ResultCard, type Onward } from './ResultCard';
import { Stage } from './Stage';
import { UnsavedNote } from './UnsavedNote';
import { WatchScreen, type Viewing } from './WatchScreen';
import './play.css';

/** The maze gets the network and the processor first. */
const PROVER_DELAY_MS = 400;

/** Give it a new `key` for a new maze: it starts one game and keeps it. */
export interface PlayScreenProps {
  readonly level: LevelMap;
  readonly kicker?: ReactNode;
  readonly lesson?: string;
  readonly footnote?: string;
  readonly carry?: Carry;
  /** A run that came with the link. */
  readonly challenge?: { readonly moves: string; readonly end: Ending };
  /** For one's own maze; otherwise Edit makes a copy. */
  readonly backToEditor?: () => void;
  /** What Share sends when there is no run to send, if not the level itself. */
  readonly shares?: Shared;
  readonly practice?: boolean;
  /** Opens on the prover's route. */
  readonly showsRoute?: boolean;
  readonly onward?: Onward;
  /** False while the place in a series of mazes could not be stored. */
  readonly progressSaved?: boolean;
  readonly onBegin?: () => void;
  /** Called at the winning move, before its animation. */
  readonly onWin?: (play: PlayState) => void;
  readonly onLeave?: (play: PlayState) => void;
  readonly children?: ReactNode;
}

export function PlayScreen(props: PlayScreenProps) {
  const { level, kicker, lesson, carry, challenge, backToEditor, onward, footnote, children } =
    props;
  const rival = challenge?.end;
  const [store] = useState(() =>
    createPlayStore({
      level,
      carry,
      rival: challenge?.moves,
      practice: props.practice,
      onEvent: soundAndSpeak,
    }),
  );
  const key = useMemo(() => fingerprint(level), [level]);
  const [best, bestSaved] = useStored(bests, key);
  const [watching, setWatching] = useState<{ viewing: Viewing; close: () => void }>();
  const analysis = useAnalysis(level, PROVER_DELAY_MS);
  const phase = useStore(store, (play) => play.phase);
  const guided = useStore(store, (play) => play.guided);
  const practice = useStore(store, (play) => play.practice);
  const { pad, speed, keys } = useSettings();
  const name = nameOf(messages(), level);
  usePageTitle(name);

  const noteChange = useEffectEvent((play: PlayState, before: PlayState) => {
    if (before.phase === 'ready' && play.phase !== 'ready') props.onBegin?.();
    // Kept at the deciding move, so that no way of leaving during the animation can lose it.
    if (before.status !== 'playing' || play.status === 'playing') return;
    const won = play.status === 'won';
    if (!play.practice)
      recordResult(key, { score: mazeScore(play), timeMs: won ? play.run.state.time : undefined });
    if (won) props.onWin?.(play);
  });
  const leave = useEffectEvent(() => props.onLeave?.(store.getState()));
  useLayoutEffect(() => store.subscribe((play, before) => noteChange(play, before)), [store]);
  useEffect(() => () => leave(), []);
  useEffect(() => narratePhases(store, rival), [store, rival]);
  useEffect(() => store.setState({ speed: speed / 100 }), [store, speed]);
  useEffect(() => guardDraft(() => level), [level]);

  const { verdict } = analysis;
  const awaitsRoute = props.showsRoute && !watching && phase === 'ready';
  if (awaitsRoute && backToEditor && verdict?.verdict === 'beatable') {
    const viewing = { title: 'The proved route', moves: verdict.moves, endMs: verdict.timeMs };
    setWatching({ viewing, close: backToEditor });
  }
  if (watching) {
    return (
      <div className="screen">
        <TopBar />
        <WatchScreen level={level} viewing={watching.viewing} onClose={watching.close} />
      </div>
    );
  }

  function watch(viewing: Viewing) {
    store.getState().pause();
    setWatching({ viewing, close: addBackStop(() => setWatching(undefined)) });
  }
  function watchOwnRun() {
    const { moves, state } = store.getState().run;
    watch({ title: 'Your run', moves, endMs: state.time, carry });
  }
  const unsaved = <UnsavedNote bestSaved={bestSaved} progressSaved={props.progressSaved ?? true} />;
  const byline = level.author ? (
    <>
      By <bdi dir="auto">{level.author}</bdi>
    </>
  ) : (
    `${level.rules.preset} rules`
  );
  const editAndShare = !isEmbedded && (
    <>
      <button
        title={backToEditor ? 'Key: Esc' : 'Make your own copy'}
        onClick={backToEditor ?? (() => editNew(level))}
      >
        <Pencil /> Edit
      </button>
      <button
        onClick={() =>
          openDialog('share', {
            shared: challengeOf(level, store.getState()) ??
              props.shares ?? { kind: 'maze', draft: level },
          })
        }
      >
        <Share2 /> Share
      </button>
    </>
  );
  const steering = [keys.up, keys.left, keys.down, keys.right].map(keyLabel).join('');
  return (
    <div className="screen">
      <TopBar />
      <main className="play">
        <div className="play-head">
          <p className="kicker">
            {kicker ?? byline}
            {(practice || speed !== 100) && <span className="tag">Practice</span>}
          </p>
          <h1 dir="auto">{name}</h1>
        </div>
        <Hud store={store} />
        <Stage store={store} escape={backToEditor} onward={onward?.run}>
          {phase === 'ready' && (
            <p className="prompt">
              <span className="with-keys">
                Press an arrow or {steering} to start{backToEditor && ' · Esc goes back'}
              </span>
              <span className="with-touch">Swipe to steer, or tap to start</span>
            </p>
          )}
          {phase === 'paused' && <p className="banner">Paused</p>}
          {guided && phase === 'playing' && (
            <p className="prompt">Showing the way. Steer to take over.</p>
          )}
          {isOver(phase) && (
            <ResultCard
              play={store.getState()}
              best={best}
              parMs={parOf(analysis)}
              rival={rival}
              warning={unsaved}
              onward={onward}
              onWatch={watchOwnRun}
            >
              {editAndShare}
            </ResultCard>
          )}
        </Stage>
        <div className="play-side">
          {pad && <DirectionPad onPress={store.getState().press} />}
          {lesson && <p className="lesson">{lesson}</p>}
          {challenge && (
            <ChallengeNote
              end={challenge.end}
              onWatch={() =>
                watch({ title: 'Their run', moves: challenge.moves, endMs: challenge.end.time })
              }
            />
          )}
          <PlayButtons store={store} />
          {!isOver(phase) && unsaved}
          {children}
          <MazeFacts
            analysis={analysis}
            best={best}
            rivalMs={rival?.status === 'won' ? rival.time : undefined}
          />
          {footnote && <p className="hint">{footnote}</p>}
          {!isOver(phase) && <div className="row foot">{editAndShare}</div>}
        </div>
      </main>
    </div>
  );
}
