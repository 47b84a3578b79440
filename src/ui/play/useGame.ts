import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Goals } from '../../game/analysis/goals';
import { startGame } from '../../game/engine/start';
import type { GameState } from '../../game/engine/state';
import { NONE } from '../../game/geometry';
import { fingerprint } from '../../game/level/fingerprint';
import type { LevelMap } from '../../game/level/levelMap';
import { useSettings } from '../storage/settings';
import type { Rival } from './challenge';
import type { PlayState } from './playState';
import { createPlayStore } from './playStore';
import { useExtras } from './useExtras';
import { useGoals } from './useGoals';
import { useRecords } from './useRecords';

export interface GameOptions {
  readonly level: LevelMap;
  /** How the game begins, if not as the maze alone would. */
  readonly start?: GameState;
  /** A run that came with the link. */
  readonly challenge?: Rival;
  readonly practice?: boolean;
  /** Known beforehand, so that no prover runs; otherwise the worker finds them. */
  readonly goals?: Goals;
  /** Starts at once, as if this direction had been pressed; NONE is for no direction. */
  readonly begin?: number;
  /** No second tries, and no records. */
  readonly oneGo?: boolean;
  /** Called at the deciding move of a win or a loss. */
  readonly onEnd?: (play: PlayState) => void;
  readonly onBegin?: () => void;
  /** Called as each run first moves: after a restart too, and on a return to a puzzle's steps. */
  readonly onTry?: (play: PlayState) => void;
  /** Called at the winning move, before its animation. */
  readonly onWin?: (play: PlayState) => void;
  readonly onLeave?: (play: PlayState) => void;
}

/** Starts one game and keeps it, with its sound, announcements, goals, rival and records. */
export function useGame(options: GameOptions) {
  const { level, start, challenge, practice, begin, oneGo, onBegin, onWin, onEnd, onLeave } =
    options;
  const [store] = useState(() =>
    createPlayStore({
      start: start ?? startGame(level),
      practice,
      oneGo,
      onEvent(event) {
        const { soundOnly, soundAndSpeak } = useExtras.getState();
        (level.rules.clock === 'turns' ? soundOnly : soundAndSpeak)?.(event);
      },
    }),
  );
  const { narratePhases, narrateTurns, provideRival } = useExtras();
  const maze = useMemo(() => fingerprint(level), [level]);
  const { goals, impossible = false } = useGoals(level, options.goals, !oneGo);
  const { record, hasRun, ...records } = useRecords(maze, goals, level.rules);
  const racesBest = useSettings((settings) => settings.raceBest) && !oneGo;
  const speed = useSettings((settings) => settings.speed);
  // By its parts, as callers make the challenge anew at each render.
  const { end, name, moves } = challenge ?? {};
  const ownMaze = racesBest ? maze : undefined;
  useLayoutEffect(
    () => provideRival?.(store, moves, ownMaze),
    [provideRival, store, moves, ownMaze],
  );

  const tried = useRef<PlayState['run']>(undefined);
  const noteChange = useEffectEvent((play: PlayState, before: PlayState) => {
    if (before.phase === 'ready' && play.phase !== 'ready') onBegin?.();
    if (before.phase !== 'playing' && play.phase === 'playing' && tried.current !== play.run) {
      tried.current = play.run;
      options.onTry?.(play);
    }
    // Kept at the deciding move, so that no way of leaving during the animation can lose it.
    if (before.status !== 'playing' || play.status === 'playing') return;
    if (!play.practice && !oneGo) record(play.run);
    if (play.status === 'won') onWin?.(play);
    onEnd?.(play);
  });
  const leave = useEffectEvent(() => onLeave?.(store.getState()));
  useLayoutEffect(() => store.subscribe((play, before) => noteChange(play, before)), [store]);
  useEffect(() => () => leave(), []);
  useEffect(() => narratePhases?.(store, end && { end, name }), [store, end, name, narratePhases]);
  useEffect(
    () => (store.getState().takesTurns ? narrateTurns?.(store) : undefined),
    [store, narrateTurns],
  );
  useEffect(() => store.getState().setSpeed(speed / 100), [store, speed]);
  useEffect(() => {
    const { phase, go, press } = store.getState();
    if (begin === undefined || phase !== 'ready') return;
    if (begin === NONE) go();
    else press(begin);
  }, [store, begin]);
  const hasRival = !!challenge || (racesBest && hasRun);
  return {
    store,
    ...records,
    goals,
    impossible,
    hasRival,
    canRaceBest: hasRun && !challenge && !oneGo,
  };
}
