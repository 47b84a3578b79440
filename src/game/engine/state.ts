import type { LevelMap } from '../level/levelMap';
import { NONE, RIGHT } from '../level/neighbours';
import { boardOf, type Board } from './board';
import { restartWaves } from './waves';

export type Status = 'playing' | 'won' | 'lost';

/** `resting` and `eyes` are the two ways of being eaten; both are harmless. */
export type GhostMode = 'hunting' | 'frightened' | 'resting' | 'eyes';

export interface Ghost {
  cell: number;
  direction: number;
  nextMoveAt: number;
  mode: GhostMode;
  mustReverse: boolean;
  /** While in a house: when it may leave. */
  releaseAt: number;
}

/** Everything that changes in a game. Times are whole milliseconds from Start. */
export interface GameState {
  readonly board: Board;
  status: Status;
  /** When the last move happened. */
  time: number;
  score: number;
  lives: number;
  /** Lives lost so far. */
  deaths: number;
  random: number;
  /** The player's cell. */
  cell: number;
  /** NONE until the player's first move in a life. */
  direction: number;
  /** The last key pressed in this life, or NONE. */
  wanted: number;
  nextMoveAt: number;
  readonly ghosts: Ghost[];
  /** A bit for each of the board's pellets that is left; see `hasPellet`. */
  readonly pellets: number[];
  pelletsLeft: number;
  /** 0 when there is no fright. */
  frightUntil: number;
  /** Ghosts eaten since the last power pellet. */
  chain: number;
  wave: number;
  /** 0 when there is no change to come. */
  waveUntil: number;
  /** 0 when there is no fruit. */
  fruitUntil: number;
}

/** What a campaign brings from the maze before. */
export interface Carry {
  readonly score: number;
  readonly lives: number;
}

const RELEASE_GAP_MS = 2000;
// Thirty bits stay a small integer in every JavaScript engine, so copying the array is a memcpy.
const BITS_PER_WORD = 30;

export function startGame(level: LevelMap, carry?: Carry): GameState {
  const board = boardOf(level);
  const pelletsLeft = board.pelletCells.length;
  const state: GameState = {
    board,
    status: 'playing',
    time: 0,
    score: carry?.score ?? 0,
    lives: carry?.lives ?? level.rules.lives,
    deaths: 0,
    random: level.rules.seed | 0,
    cell: level.start,
    direction: NONE,
    wanted: NONE,
    nextMoveAt: 0,
    ghosts: level.ghosts.map(({ cell }) => ({
      cell,
      direction: RIGHT,
      nextMoveAt: 0,
      mode: 'hunting',
      mustReverse: false,
      releaseAt: 0,
    })),
    pellets: Array.from(
      { length: Math.ceil(pelletsLeft / BITS_PER_WORD) },
      (_, word) => (1 << Math.min(BITS_PER_WORD, pelletsLeft - word * BITS_PER_WORD)) - 1,
    ),
    pelletsLeft,
    frightUntil: 0,
    chain: 0,
    wave: 0,
    waveUntil: 0,
    fruitUntil: 0,
  };
  beginLife(state);
  return state;
}

/** Sends every actor to its start. Their move times, and the pellets, stay as they are. */
export function beginLife(state: GameState): void {
  const { level, houseOf } = state.board;
  state.cell = level.start;
  state.direction = state.wanted = NONE;
  state.frightUntil = state.fruitUntil = state.chain = 0;
  restartWaves(state);
  const queued = new Map<number, number>();
  state.ghosts.forEach((ghost, index) => {
    ghost.cell = level.ghosts[index].cell;
    ghost.direction = RIGHT;
    ghost.mode = 'hunting';
    ghost.mustReverse = false;
    const house = houseOf[ghost.cell];
    const ahead = queued.get(house) ?? 0;
    queued.set(house, ahead + 1);
    ghost.releaseAt = house > 0 ? state.time + ahead * RELEASE_GAP_MS : 0;
  });
}

/** Puts a ghost that has come home at the back of its house's queue. */
export function queueInHouse(state: GameState, ghost: Ghost): void {
  const { level, houseOf } = state.board;
  const house = houseOf[ghost.cell];
  if (house === 0) return;
  ghost.releaseAt = state.ghosts.reduce((free, other, index) => {
    const shares = other !== ghost && houseOf[level.ghosts[index].cell] === house;
    return shares ? Math.max(free, other.releaseAt + RELEASE_GAP_MS) : free;
  }, state.time);
}

/** Spelt out field by field: the prover makes millions of copies, and this is the fastest way. */
export function copyState(state: GameState): GameState {
  return {
    board: state.board,
    status: state.status,
    time: state.time,
    score: state.score,
    lives: state.lives,
    deaths: state.deaths,
    random: state.random,
    cell: state.cell,
    direction: state.direction,
    wanted: state.wanted,
    nextMoveAt: state.nextMoveAt,
    ghosts: state.ghosts.map((ghost) => ({
      cell: ghost.cell,
      direction: ghost.direction,
      nextMoveAt: ghost.nextMoveAt,
      mode: ghost.mode,
      mustReverse: ghost.mustReverse,
      releaseAt: ghost.releaseAt,
    })),
    pellets: state.pellets.slice(),
    pelletsLeft: state.pelletsLeft,
    frightUntil: state.frightUntil,
    chain: state.chain,
    wave: state.wave,
    waveUntil: state.waveUntil,
    fruitUntil: state.fruitUntil,
  };
}

export function hasPellet(state: GameState, cell: number): boolean {
  const pellet = state.board.pelletOf[cell];
  if (pellet === NONE) return false;
  return ((state.pellets[(pellet / BITS_PER_WORD) | 0] >> (pellet % BITS_PER_WORD)) & 1) === 1;
}

export function removePellet(state: GameState, cell: number): void {
  const pellet = state.board.pelletOf[cell];
  state.pellets[(pellet / BITS_PER_WORD) | 0] &= ~(1 << (pellet % BITS_PER_WORD));
  state.pelletsLeft--;
}
