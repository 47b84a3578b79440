import { createStore, type StoreApi } from 'zustand';
import type { GameEvent, Listener } from '../../game/engine/events';
import { startGame } from '../../game/engine/start';
import type { GameState, Status } from '../../game/engine/state';
import { NONE } from '../../game/geometry';
import { Run } from '../../game/run/run';

/** `beat` is the short wait before play begins; `dying` and `winning` are animations. */
export type Phase =
  'ready' | 'beat' | 'playing' | 'paused' | 'rewinding' | 'dying' | 'winning' | 'won' | 'lost';

export const PHASE_MS = { beat: 700, dying: 1100, winning: 900 };
const REWIND_RATE = 2;
/** A frame later than this was a stall, and the game does not race to catch up. */
const LONGEST_FRAME_MS = 100;
/** A far seek works for this long in each frame. */
const SEEK_SLICE_MS = 30;
const MOST_POPUPS = 96;

export const isMoving = (phase: Phase): boolean =>
  phase !== 'ready' && phase !== 'paused' && !isOver(phase);
export const isOver = (phase: Phase): boolean => phase === 'won' || phase === 'lost';

export interface PlayOptions {
  readonly start: GameState;
  /** Moves to watch instead of playing. */
  readonly script?: string;
  /** Moves to race against. */
  readonly rival?: string;
  /** Whether every run is practice from the start. */
  readonly practice?: boolean;
  readonly onEvent?: Listener;
}

export interface Popup extends GameEvent {
  /** The game time at which it happened. */
  readonly time: number;
  /** What `shownTime` read then. */
  readonly shownAt: number;
}

export interface PlayState {
  /** These change every frame, in place: the canvas reads them, and React never hears of it. */
  readonly run: Run;
  readonly rival: Run | undefined;
  readonly timer: { elapsed: number };
  /** The latest events, oldest first. */
  readonly popups: Popup[];

  readonly phase: Phase;
  /** The phase that a pause ends in. */
  readonly resumesIn: Phase;
  /** Changes at the deciding move, while `phase` still has an animation to show. */
  readonly status: Status;
  readonly score: number;
  readonly lives: number;
  readonly pelletsLeft: number;
  /** Set by rewinding, another speed or being shown the way. */
  readonly practice: boolean;
  /** Practice for a reason other than speed. */
  readonly assisted: boolean;
  readonly guided: boolean;
  /** The time that a seek is still on its way to. */
  readonly seekingTo: number | undefined;
  /** How fast the clock runs; 1 is normal. */
  readonly speed: number;

  /** The clock for effects. It only goes forward, and runs on a little after a step by turns. */
  shownTime(): number;
  /** Whether another frame is needed. */
  isAnimating(): boolean;
  /** Starts, resumes or retries, whichever fits. */
  go(): void;
  press(direction: number): void;
  pause(): void;
  restart(): void;
  setRewinding(held: boolean): void;
  setSpeed(speed: number): void;
  /** Plays these moves from here, until a key is pressed. */
  guide(moves: string): void;
  seek(time: number): void;
  tick(elapsedMs: number): void;
}

export type PlayStore = StoreApi<PlayState>;

export function createPlayStore(options: PlayOptions): PlayStore {
  const { start, script, rival, onEvent } = options;
  const watching = script !== undefined;
  const tallies = ({ state: { status, score, lives, pelletsLeft } }: Run) => ({
    status,
    score,
    lives,
    pelletsLeft,
  });
  const fresh = () => {
    const run = new Run(start, script);
    const rivalRun = rival === undefined ? undefined : new Run(startGame(start.board.level), rival);
    return {
      run,
      rival: rivalRun,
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
    const enter = (phase: Phase) => set({ phase, timer: { elapsed: 0 } });

    const hear = (event: GameEvent) => {
      const { popups, run } = get();
      popups.push({ ...event, time: run.state.time, shownAt: shownTime });
      if (popups.length > MOST_POPUPS) popups.shift();
      onEvent?.(event);
    };

    function publish() {
      const { run, rival: rivalRun, status, score, lives, pelletsLeft } = get();
      const { state } = run;
      rivalRun?.seek(run.clock);
      if (
        status !== state.status ||
        score !== state.score ||
        lives !== state.lives ||
        pelletsLeft !== state.pelletsLeft
      )
        set(tallies(run));
    }

    function play(elapsed: number) {
      const { run, practice, speed } = get();
      if (speed !== 1 && !practice) set({ practice: true });
      run.advanceTo(run.clock + elapsed * speed, hear);
      publish();
      if (run.caught) enter('dying');
      else if (run.state.status === 'won') enter('winning');
      else if (watching && !run.isFollowing && run.clock >= run.state.nextMoveAt - 1) get().pause();
    }

    function finishPhase(phase: keyof typeof PHASE_MS) {
      const { run } = get();
      if (phase === 'beat') return enter('playing');
      if (run.state.status !== 'playing') return enter(run.state.status);
      run.carryOn();
      enter('beat');
    }

    return {
      ...fresh(),
      speed: 1,
      resumesIn: 'playing',
      phase: watching ? 'beat' : 'ready',
      timer: { elapsed: 0 },

      shownTime: () => shownTime,
      isAnimating: () => isMoving(get().phase) || get().seekingTo !== undefined,
      go() {
        const { phase, resumesIn, restart } = get();
        if (phase === 'ready') enter('beat');
        else if (isOver(phase)) restart();
        else if (phase === 'paused') set({ phase: resumesIn });
      },
      press(direction) {
        const { phase, run, guided, go } = get();
        if (watching || isOver(phase) || phase === 'dying' || phase === 'winning') return;
        if (guided) {
          run.follow();
          set({ guided: false });
        }
        run.pressed = direction;
        // Somebody who steers is ready already.
        if (phase === 'ready') enter('playing');
        else if (phase === 'paused') go();
      },
      pause() {
        get().setRewinding(false);
        const { phase } = get();
        if (isMoving(phase)) set({ phase: 'paused', resumesIn: phase });
      },
      restart() {
        const { status, phase } = get();
        // A win is always shown before it is cleared away.
        if (status === 'won' && phase !== 'won') return enter('won');
        set(fresh());
        enter('beat');
      },
      setRewinding(held) {
        const { phase, run } = get();
        if (held && !watching && phase !== 'ready' && phase !== 'rewinding') {
          run.seek(Math.max(0, run.clock) - 1);
          publish();
          set({ practice: true, assisted: true, guided: false, popups: [] });
          enter('rewinding');
        } else if (!held && phase === 'rewinding') {
          run.follow();
          enter('beat');
        }
      },
      setSpeed: (speed) => set({ speed }),
      guide(moves) {
        const { run } = get();
        if (run.caught) run.carryOn();
        run.follow(moves);
        set({ practice: true, assisted: true, guided: true });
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
        timer.elapsed += elapsed;
        if (isMoving(phase)) shownTime += elapsed * get().speed;
        if (phase === 'playing') play(elapsed);
        else if (phase === 'rewinding') {
          const { pressed } = run;
          run.seek(Math.max(-1, run.clock - elapsed * REWIND_RATE));
          if (pressed !== NONE) run.pressed = pressed;
          publish();
        } else if (phase === 'beat' || phase === 'dying' || phase === 'winning') {
          if (timer.elapsed >= PHASE_MS[phase]) finishPhase(phase);
        }
      },
    };
  });
}
