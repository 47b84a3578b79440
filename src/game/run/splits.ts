import { step } from '../engine/engine';
import { keyOfMove } from '../engine/replay';
import { copyState, type GameState } from '../engine/state';
import type { Rival } from './rival';

/** However long the rival took over a pellet, one question plays no more of its steps than this. */
const MOST_STEPS_AT_ONCE = 500;

/** Where pellets say too little of how far a game has come, its place and gadgets say the rest. */
const placeOf = ({ board, pelletsLeft, cell, switched, keysHeld }: GameState) =>
  pelletsLeft === 0 || board.rules.clock === 'turns'
    ? `${pelletsLeft} ${cell} ${keysHeld} ${switched}`
    : undefined;

/** When a rival had come as far as the player has. */
export class Splits {
  private readonly script: string;
  /** Plays the script as far as the player's progress, whatever the time. */
  private readonly scout: GameState;
  private scouted = 0;
  /** When it first had so many pellets left, and first stood in each place. */
  private readonly splits = new Map<number | string, number>();

  constructor({ start, script }: Rival) {
    this.script = script;
    this.scout = copyState(start);
  }

  /** When it had only so many pellets left, if it ever did. */
  ateDownToAt(pelletsLeft: number): number | undefined {
    this.scoutPast(pelletsLeft);
    return this.splits.get(pelletsLeft);
  }

  /** When it first stood there with as much done, if it ever did. */
  stoodThereAt(state: GameState): number | undefined {
    const place = placeOf(state);
    if (place === undefined) return undefined;
    this.scoutPast(state.pelletsLeft);
    return this.splits.get(place);
  }

  private scoutPast(pelletsLeft: number): void {
    const { scout, script, splits } = this;
    const last = Math.min(script.length, this.scouted + MOST_STEPS_AT_ONCE);
    while (this.scouted < last && scout.status === 'playing' && scout.pelletsLeft >= pelletsLeft) {
      step(scout, keyOfMove(script[this.scouted++]));
      for (const split of [scout.pelletsLeft, placeOf(scout)])
        if (split !== undefined && !splits.has(split)) splits.set(split, scout.time);
    }
  }
}
