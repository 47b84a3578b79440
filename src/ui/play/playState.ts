import type { StoreApi } from 'zustand';
import type { GameEvent } from '../../game/engine/events';
import type { Status } from '../../game/engine/state';
import type { Run } from '../../game/run/run';
import type { Choice } from '../../game/run/turns';
import type { Phase } from './phases';
import type { Tallies } from './tallies';

/** A game by turns as far as it has got, which is enough to return to it. */
export interface Attempt {
  readonly moves: string;
  readonly assisted: boolean;
}

export interface Popup extends GameEvent {
  /** The game time at which it happened. */
  readonly time: number;
  /** What `shownTime` read then. */
  readonly shownAt: number;
}

export interface PlayState extends Tallies {
  /** Whether somebody is playing by turns. Watching such a game works as for any other. */
  readonly takesTurns: boolean;
  readonly oneGo: boolean;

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
  /** The player's. */
  readonly cell: number;
  /** By turns: how many presses have led nowhere. */
  readonly bumps: number;
  /** Set by rewinding, another speed or being shown the way. */
  readonly practice: boolean;
  /** Practice for a reason other than speed. */
  readonly assisted: boolean;
  readonly guided: boolean;
  /** By turns, where nothing needs pausing: whether the ready or pause screen is on show. */
  readonly inMenu: boolean;
  /** By turns: what the last restart cleared away, for Undo to bring back. */
  readonly beforeRestart: Attempt | undefined;
  /** The time that a seek is still on its way to. */
  readonly seekingTo: number | undefined;
  /** How fast the clock runs; 1 is normal. */
  readonly speed: number;

  /** The clock for effects. It only goes forward, and runs on a little after a step by turns. */
  shownTime(): number;
  /** Whether another frame is needed. */
  isAnimating(): boolean;
  /** Starts, resumes, retries or undoes a loss, whichever fits. */
  go(): void;
  /** A chase takes only directions. */
  press(choice: Choice): void;
  /** By turns, it only stops the way being shown. */
  pause(): void;
  /** Shows the pause screen. */
  openMenu(): void;
  closeMenu(): void;
  undo(): void;
  /** By turns: goes straight to where these moves lead, or to just before a move that ends the game. */
  returnTo(attempt: Attempt): void;
  restart(): void;
  setRewinding(held: boolean): void;
  setSpeed(speed: number): void;
  /** Plays these moves from here, until a key is pressed. */
  guide(moves: string): void;
  seek(time: number): void;
  tick(elapsedMs: number): void;
}

export type PlayStore = StoreApi<PlayState>;
