import { createStore } from 'zustand';
import type { GameEvent, Listener } from '../../game/engine/events';
import type { GameState } from '../../game/engine/state';
import { NONE } from '../../game/geometry';
import { Run } from '../../game/run/run';
import { Turns } from '../../game/run/turns';
import { isEnding, isMoving, isOver, PHASE_MS, type Phase } from './phases';
import type { PlayState, PlayStore } from './playState';
import { talliesOf, type TallyName } from './tallies';

/** Frames go on for this long after a step by turns, so that its effects can finish. */
const AFTERGLOW_MS = 600;
const REWIND_RATE = 2;
/** A tap on Rewind after a loss goes back this far, so that there is time to do better. */
const LEAST_REWIND_MS = 1000;
/** A frame later than this was a stall, and the game does not race to catch up. */
const LONGEST_FRAME_MS = 100;
/** A far seek works for this long in each frame. */
const SEEK_SLICE_MS = 30;
const MOST_POPUPS = 96;

export interface PlayOptions {
  readonly start: GameState;
  /** Moves to watch instead of playing. */
  readonly script?: string;
  /** Whether every run is practice from the start. */
  readonly practice?: boolean;
  /** Whether there is no restart, undo or rewind. */
  readonly oneGo?: boolean;
  readonly onEvent?: Listener;
}

export function createPlayStore(options: PlayOptions): PlayStore {
  const { start, script, onEvent, oneGo = false } = options;
  const watching = script !== undefined;
  const byTurns = start.board.rules.clock === 'turns';
  const takesTurns = byTurns && !watching;
  const opening: Phase = byTurns ? 'playing' : 'beat';
  let turns: Turns;
  const tallies = (run: Run) => ({
    ...talliesOf(run),
    status: run.state.status,
    cell: run.state.cell,
    bumps: turns.bumps,
  });
  const fresh = (moves = script) => {
    const run = new Run(start, moves);
    turns = new Turns(run);
    return {
      run,
      rival: undefined,
      popups: [],
      practice: options.practice ?? false,
      assisted: options.practice ?? false,
      guided: false,
      seekingTo: undefined,
      ...tallies(run),
    };
  };

  return createStore<PlayState>((set, get) => {
    let shownTime = 0;
    let rewindsPast = Infinity;
    const enter = (phase: Phase) => set({ phase, timer: { elapsed: 0 } });

    const hear = (event: GameEvent) => {
      const { popups, run } = get();
      // A pellet shows nothing, and every frame looks through these.
      if (event.type !== 'pellet')
        popups.push({ ...event, time: run.state.time, shownAt: shownTime });
      if (popups.length > MOST_POPUPS) popups.shift();
      onEvent?.(event);
    };

    function publish() {
      const before = get();
      before.rival?.seek(before.run.clock);
      const now = tallies(before.run);
      for (const name in now)
        if (now[name as TallyName] !== before[name as TallyName]) return set(now);
    }

    /** Returns whether the game has stopped. */
    function showEnding(): boolean {
      const { run } = get();
      if (run.isStopped) enter(run.caught ? 'dying' : run.timedOut ? 'expiring' : 'winning');
      return run.isStopped;
    }

    function playLive(elapsed: number) {
      const { run, practice, speed } = get();
      if (speed !== 1 && !practice) set({ practice: true });
      const stepsToWatch = (script?.length ?? Infinity) - run.steps;
      const runsOutAt = run.state.nextMoveAt + stepsToWatch * start.board.rules.playerStepMs - 1;
      run.advanceTo(Math.min(run.clock + elapsed * speed, runsOutAt), hear);
      publish();
      if (!showEnding() && run.clock >= runsOutAt) get().pause();
    }

    function playTurns(elapsed: number) {
      const { phase, speed, pause } = get();
      const waits = turns.advance(elapsed * speed, hear);
      if (!waits && phase !== 'playing') enter('playing');
      // In one change, so that a press that led nowhere is told along with the steps before it.
      if (waits && takesTurns && phase === 'playing') rest();
      publish();
      if (!showEnding() && waits && watching) pause();
    }

    function rest() {
      const { run } = get();
      const phase = run.steps === 0 ? 'ready' : 'waiting';
      set({ ...tallies(run), phase, timer: { elapsed: 0 }, guided: false });
    }

    function startAgain(beforeRestart = get().beforeRestart) {
      set({ ...fresh(), beforeRestart, inMenu: false });
      enter(takesTurns ? 'ready' : opening);
    }

    function stopGuiding() {
      if (!get().guided) return;
      get().run.follow();
      set({ guided: false });
    }

    function finishPhase(phase: keyof typeof PHASE_MS) {
      const { run } = get();
      if (phase === 'beat') return enter('playing');
      if (run.state.status !== 'playing') return enter(run.state.status);
      run.carryOn();
      enter(opening);
    }

    return {
      ...fresh(),
      takesTurns,
      oneGo,
      inMenu: takesTurns,
      beforeRestart: undefined,
      speed: 1,
      resumesIn: 'playing',
      phase: watching ? opening : 'ready',
      timer: { elapsed: 0 },

      shownTime: () => shownTime,
      isAnimating() {
        const { phase, timer, seekingTo } = get();
        const glows = phase === 'waiting' && timer.elapsed < AFTERGLOW_MS;
        return isMoving(phase) || glows || seekingTo !== undefined;
      },
      go() {
        const { phase, resumesIn, restart } = get();
        if (get().inMenu) get().closeMenu();
        else if (phase === 'ready' && !byTurns) enter('beat');
        // One Wait too many must not throw a whole puzzle away.
        else if (phase === 'lost' && takesTurns) get().undo();
        else if (isOver(phase)) restart();
        else if (phase === 'paused') set({ phase: resumesIn });
      },
      press(choice) {
        const { phase, run, go } = get();
        if (watching || isOver(phase) || isEnding(phase)) return;
        stopGuiding();
        if (byTurns) {
          get().closeMenu();
          turns.add(choice);
          return playTurns(0);
        }
        if (typeof choice === 'number') run.pressed = choice;
        // Somebody who steers is ready already.
        if (phase === 'ready') enter('playing');
        else if (phase === 'paused') go();
      },
      pause() {
        if (takesTurns) return stopGuiding();
        get().setRewinding(false);
        const { phase } = get();
        if (isMoving(phase)) set({ phase: 'paused', resumesIn: phase });
      },
      openMenu() {
        get().pause();
        if (takesTurns && get().status !== 'won') set({ inMenu: true });
      },
      closeMenu() {
        if (get().inMenu) set({ inMenu: false });
      },
      restart() {
        const { status, phase, run, assisted } = get();
        // A win is always shown before it is cleared away.
        if (status === 'won' && phase !== 'won') return enter('won');
        if (oneGo) return;
        const isWorthKeeping = takesTurns && run.steps > 0 && status !== 'won';
        if (status === 'won') set({ beforeRestart: undefined });
        startAgain(isWorthKeeping ? { moves: run.moves, assisted } : undefined);
      },
      returnTo({ moves, assisted }) {
        const game = fresh(moves);
        const { run } = game;
        run.seek(moves.length * start.board.rules.playerStepMs);
        if (run.state.status !== 'playing') run.undo();
        run.follow();
        const helped = assisted || game.assisted;
        set({ ...game, ...tallies(run), practice: helped, assisted: helped });
        set({ beforeRestart: undefined, inMenu: false });
        // A slide may have been under way.
        enter('playing');
        playTurns(0);
      },
      undo() {
        const { run, phase, beforeRestart } = get();
        if (!takesTurns || oneGo || phase === 'winning') return;
        if (run.steps === 0) return beforeRestart && get().returnTo(beforeRestart);
        // Presses still in line are played first, so that it is the last of them that is taken back.
        turns.finish();
        if (run.state.status === 'won' && phase !== 'won') return playTurns(0);
        run.undo();
        // Back at the start, nothing is left of any help that was had.
        if (run.steps === 0) return startAgain();
        set({ popups: [], inMenu: false });
        rest();
        publish();
      },
      setRewinding(held) {
        const { phase, run } = get();
        const canRewind = !watching && !byTurns && !oneGo;
        if (held && canRewind && phase !== 'ready' && phase !== 'rewinding') {
          rewindsPast =
            run.caught || run.state.status === 'lost' ? run.clock - LEAST_REWIND_MS : Infinity;
          run.seek(Math.max(0, run.clock) - 1);
          publish();
          set({ practice: true, assisted: true, guided: false, popups: [] });
          enter('rewinding');
        } else if (!held && phase === 'rewinding') {
          if (run.clock > rewindsPast) run.seek(Math.max(-1, rewindsPast));
          publish();
          run.follow();
          enter('beat');
        }
      },
      setSpeed: (speed) => set({ speed: takesTurns ? 1 : speed }),
      guide(moves) {
        const { run } = get();
        if (run.caught) run.carryOn();
        turns.clear();
        run.follow(moves);
        set({ practice: true, assisted: true, guided: true, inMenu: false });
        enter('playing');
      },
      seek(time) {
        const { run, phase } = get();
        const until = performance.now() + SEEK_SLICE_MS;
        const arrived = run.seek(time, () => performance.now() > until);
        set({ popups: [], seekingTo: arrived ? undefined : time, resumesIn: 'playing' });
        publish();
        enter(
          run.state.status !== 'playing'
            ? run.state.status
            : isMoving(phase)
              ? 'playing'
              : 'paused',
        );
      },
      tick(elapsedMs) {
        const elapsed = Math.min(elapsedMs, LONGEST_FRAME_MS);
        const { phase, run, timer, seekingTo, seek } = get();
        if (seekingTo !== undefined) return seek(seekingTo);
        if (get().isAnimating()) shownTime += elapsed * get().speed;
        timer.elapsed += elapsed;
        if (phase === 'playing') (byTurns ? playTurns : playLive)(elapsed);
        else if (phase === 'rewinding') {
          const { pressed } = run;
          run.seek(Math.max(-1, run.clock - elapsed * REWIND_RATE));
          if (pressed !== NONE) run.pressed = pressed;
          publish();
        } else if (phase === 'beat' || isEnding(phase)) {
          if (timer.elapsed >= PHASE_MS[phase]) finishPhase(phase);
        }
      },
    };
  });
}
