import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import type { Ending } from '../../game/engine/replay';
import { startGame } from '../../game/engine/start';
import type { GameState } from '../../game/engine/state';
import { fingerprint } from '../../game/level/fingerprint';
import type { LevelMap } from '../../game/level/levelMap';
import { bests, recordResult } from '../storage/results';
import { useSettings } from '../storage/settings';
import { useStored } from '../storage/storedMap';
import { narratePhases, narrateTurns, soundAndSpeak, soundOnly } from './feedback';
import { createPlayStore, type PlayState } from './playStore';

export interface GameOptions {
  readonly level: LevelMap;
  /** How the game begins, if not as the maze alone would. */
  readonly start?: GameState;
  /** A run that came with the link. */
  readonly challenge?: { readonly moves: string; readonly end: Ending };
  readonly practice?: boolean;
  readonly onBegin?: () => void;
  /** Called at the winning move, before its animation. */
  readonly onWin?: (play: PlayState) => void;
  readonly onLeave?: (play: PlayState) => void;
}

/** Starts one game and keeps it, with its sound, its announcements and the maze's best result. */
export function useGame(options: GameOptions) {
  const { level, start, challenge, practice, onBegin, onWin, onLeave } = options;
  const [store] = useState(() =>
    createPlayStore({
      start: start ?? startGame(level),
      rival: challenge?.moves,
      practice,
      onEvent: level.rules.clock === 'turns' ? soundOnly : soundAndSpeak,
    }),
  );
  const maze = useMemo(() => fingerprint(level), [level]);
  const [best, bestSaved] = useStored(bests, maze);
  const speed = useSettings((settings) => settings.speed);
  const rival = challenge?.end;

  const noteChange = useEffectEvent((play: PlayState, before: PlayState) => {
    if (before.phase === 'ready' && play.phase !== 'ready') onBegin?.();
    // Kept at the deciding move, so that no way of leaving during the animation can lose it.
    if (before.status !== 'playing' || play.status === 'playing') return;
    const { mazeScore, state } = play.run;
    const won = play.status === 'won';
    if (!play.practice)
      recordResult(maze, { score: mazeScore, timeMs: won ? state.time : undefined });
    if (won) onWin?.(play);
  });
  const leave = useEffectEvent(() => onLeave?.(store.getState()));
  useLayoutEffect(() => store.subscribe((play, before) => noteChange(play, before)), [store]);
  useEffect(() => () => leave(), []);
  useEffect(() => narratePhases(store, rival), [store, rival]);
  useEffect(() => (store.getState().takesTurns ? narrateTurns(store) : undefined), [store]);
  useEffect(() => store.getState().setSpeed(speed / 100), [store, speed]);
  return { store, best, bestSaved };
}
