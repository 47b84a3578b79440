import { NONE, RIGHT } from '../geometry';
import type { LevelMap } from '../level/levelMap';
import { boardOf } from './board';
import { allSet } from './pellets';
import type { GameState, Ghost } from './state';
import { restartWaves } from './waves';

/** What a campaign brings from the maze before. */
export interface Carry {
  readonly score: number;
  readonly lives: number;
}

const RELEASE_GAP_MS = 2000;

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
      // By turns, the player moves first.
      nextMoveAt: level.rules.clock === 'turns' ? level.rules.ghostStepMs : 0,
      mode: 'hunting',
      mustReverse: false,
      releaseAt: 0,
      asleep: false,
    })),
    pellets: allSet(pelletsLeft),
    pelletsLeft,
    frightUntil: 0,
    chain: 0,
    wave: 0,
    waveUntil: 0,
    fruitUntil: 0,
    used: board.usables.unmarked,
    keysHeld: 0,
    switched: false,
    treatsEaten: board.treats.unmarked,
  };
  beginLife(state);
  return state;
}

/** Puts actors and gadgets back as they began. Move times stay, and so does whatever was eaten. */
export function beginLife(state: GameState): void {
  const { level, houseOf } = state.board;
  state.cell = level.start;
  state.direction = state.wanted = NONE;
  state.frightUntil = state.fruitUntil = state.chain = 0;
  state.used = state.board.usables.unmarked;
  state.keysHeld = 0;
  state.switched = false;
  restartWaves(state);
  const queued = new Map<number, number>();
  state.ghosts.forEach((ghost, index) => {
    ghost.cell = level.ghosts[index].cell;
    ghost.direction = RIGHT;
    ghost.mode = 'hunting';
    ghost.mustReverse = false;
    ghost.asleep = level.ghosts[index].behaviour === 'sleeper';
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
