import { BITS_PER_WORD } from './pellets';
import type { GameState, Ghost, GhostMode } from './state';

/** A whole number from 0 that fits in `bits`. */
interface Part<Of> {
  readonly bits: number;
  read(of: Of, state: GameState, index: number): number;
}

/** Left out of the key, since two states that differ only in this have the same moves to come. */
const NO_MOVE = 'changes no move';
const IN_FULL = 'is spelt out by stateKey';
type Parts<Of> = Record<keyof Of, Part<Of> | typeof NO_MOVE | typeof IN_FULL>;

/** Keeps relative times positive: nothing longer ago than this still has an effect. */
const PAST_MS = 8000;
const MODES: Record<GhostMode, number> = { hunting: 0, frightened: 1, resting: 2, eyes: 3 };

const fromNow = (time: number, state: GameState) => Math.max(0, time - state.nextMoveAt + PAST_MS);
const deadline = (time: number, state: GameState) => (time === 0 ? 0 : fromNow(time, state));

const STATE: Parts<GameState> = {
  cell: { bits: 16, read: (state) => state.cell },
  direction: { bits: 3, read: (state) => state.direction + 1 },
  wave: { bits: 3, read: (state) => state.wave },
  random: { bits: 32, read: (state) => state.random },
  frightUntil: { bits: 17, read: (state) => deadline(state.frightUntil, state) },
  waveUntil: { bits: 17, read: (state) => deadline(state.waveUntil, state) },
  switched: { bits: 1, read: (state) => +state.switched },
  used: IN_FULL,
  ghosts: IN_FULL,
  pellets: IN_FULL,
  board: NO_MOVE,
  // A search goes on only from games that are still being played, with no life lost.
  status: NO_MOVE,
  lives: NO_MOVE,
  deaths: NO_MOVE,
  // Every other time counts from the player's next step. Under a time limit an earlier state can do
  // whatever a later one can, so a search that meets the earlier first may drop the later.
  time: NO_MOVE,
  nextMoveAt: NO_MOVE,
  // A search tries every key at every step.
  wanted: NO_MOVE,
  // These follow from `pellets` and `used`.
  pelletsLeft: NO_MOVE,
  keysHeld: NO_MOVE,
  treatsEaten: NO_MOVE,
  score: NO_MOVE,
  chain: NO_MOVE,
  fruitUntil: NO_MOVE,
};

const GHOST: Parts<Ghost> = {
  cell: { bits: 16, read: (ghost) => ghost.cell },
  direction: { bits: 2, read: (ghost) => ghost.direction },
  mode: { bits: 2, read: (ghost) => MODES[ghost.mode] },
  mustReverse: { bits: 1, read: (ghost) => +ghost.mustReverse },
  asleep: { bits: 1, read: (ghost) => +ghost.asleep },
  nextMoveAt: { bits: 15, read: (ghost, state) => fromNow(ghost.nextMoveAt, state) },
  releaseAt: {
    bits: 24,
    read({ releaseAt }, state, index) {
      const { houseOf, level } = state.board;
      return houseOf[level.ghosts[index].cell] > 0 ? fromNow(releaseAt, state) : 0;
    },
  },
};

const keyed = <Of>(parts: Parts<Of>) =>
  Object.values<Parts<Of>[keyof Of]>(parts).filter(
    (part) => typeof part !== 'string',
  ) as Part<Of>[];
const [STATE_PARTS, GHOST_PARTS] = [keyed(STATE), keyed(GHOST)];

/** Packs numbers into sixteen-bit characters. */
class KeyWriter {
  private readonly chars: number[] = [];
  private held = 0;
  private heldBits = 0;

  write(value: number, bits: number): void {
    if (bits > 16) {
      this.write(value >>> 16, bits - 16);
      return this.write(value & 0xffff, 16);
    }
    this.held |= value << this.heldBits;
    if ((this.heldBits += bits) < 16) return;
    this.chars.push(this.held & 0xffff);
    this.held >>>= 16;
    this.heldBits -= 16;
  }

  finish(): string {
    return String.fromCharCode(...this.chars, this.held);
  }
}

/**
 * Everything that bears on what can happen next, in full and never hashed, so that two states share
 * a key only when they share a future. A search may give only the `pellets` that matter to it.
 */
export function stateKey(state: GameState, pellets: readonly number[] = state.pellets): string {
  const key = new KeyWriter();
  for (const part of STATE_PARTS) key.write(part.read(state, state, 0), part.bits);
  for (let index = 0; index < state.ghosts.length; index++)
    for (const part of GHOST_PARTS)
      key.write(part.read(state.ghosts[index], state, index), part.bits);
  for (const word of state.used) key.write(word, BITS_PER_WORD);
  for (const word of pellets) key.write(word, BITS_PER_WORD);
  return key.finish();
}
