import type { Board } from '../engine/board';
import { exitOf } from '../engine/exits';
import { hasPellet } from '../engine/pellets';
import { randomBelow, type Chance } from '../engine/random';
import type { GameState } from '../engine/state';
import { NONE } from '../geometry';
import { Tile } from '../level/tiles';
import { stepsAllowed } from '../prover/bound';
import { Flood, isGoal } from '../prover/flood';
import { plannerFor } from '../prover/planner';
import { Errands } from './errands';
import { Memory } from './memory';
import { missesKey, type Skill } from './skill';
import { Threats } from './threats';

/** Past this many steps it stops looking round, and walks to a pellet that it remembers. */
const NEARBY_STEPS = 8;
/** With less time than this, it takes more risks. */
const LATE_STEPS_PER_PELLET = 2;
/** What a key is worth, beside one for each step that is safe that way. */
const WORTH = { pellet: 1, pelletNextDoor: 3, goingStraight: 0.4 };

/** What lies the way of one key. */
interface Prospect {
  /** How far the player can run ahead of the ghosts, up to the horizon. */
  safeSteps: number;
  /** Infinity when it knows of no pellet. */
  stepsToPellet: number;
}

/** How a bot looks at one step. */
interface Outlook {
  /** How many safe steps are enough. */
  readonly horizon: number;
  /** The direction that it tries first, and so the one that wins a tie. */
  readonly favourite: number;
}

/** Plays like a person might: eats what is near, keeps a way out, and is a little late. */
export class Bot {
  private readonly threats: Threats;
  /** Absent in a maze with no gadget to think about. */
  private readonly errands: Errands | undefined;
  private readonly memory: Memory;
  private readonly walk: Flood;
  /** For each cell of the walk, the key that starts the way to it. */
  private readonly firstKeyTo: Int8Array;
  /** The way that it would be facing there. */
  private readonly facingAt: Int8Array;
  /** Whether the way there passes a gadget that it would think twice about. */
  private readonly isBeyondDoor: Uint8Array;
  private readonly prospects = Array.from({ length: 4 }, (): Prospect => ({
    safeSteps: 0,
    stepsToPellet: Infinity,
  }));
  private farPellet = NONE;

  constructor(board: Board) {
    this.threats = new Threats(board);
    const planner = plannerFor(board);
    this.errands = planner && new Errands(planner);
    this.memory = new Memory(board);
    this.walk = new Flood(board);
    const { length } = board.level.cells;
    this.firstKeyTo = new Int8Array(length);
    this.facingAt = new Int8Array(length);
    this.isBeyondDoor = new Uint8Array(length);
  }

  /** Becomes a newcomer to the maze. */
  forget(): void {
    this.memory.forget();
    this.beginLife();
  }

  /** Starts afresh, but remembers what went wrong. */
  loseLife(state: GameState): void {
    this.memory.learnFromLoss(state);
    this.beginLife();
  }

  private beginLife(): void {
    this.threats.forget();
    this.errands?.forget();
    this.farPellet = NONE;
  }

  /** How many of its own steps a ghost that it has seen would take to reach it, as of its last key. */
  stepsToSpare(state: GameState): number {
    return this.threats.stepsToSpare(state.cell);
  }

  /** NONE when it slips, or when no key leaves any hope. */
  chooseKey(state: GameState, skill: Skill, chance: Chance): number {
    const { threats, errands } = this;
    threats.watch(state, skill);
    errands?.watch(state);
    const isLate = stepsAllowed(state) < LATE_STEPS_PER_PELLET * state.pelletsLeft;
    const horizon = threats.areInSight ? skill.sight >> +isLate : 1;
    threats.foresee(state, horizon);
    if (missesKey(skill, state.board.rules.playerStepMs, chance) || errands?.isStuck) return NONE;

    const outlook = { horizon, favourite: randomBelow(chance, 4) };
    const seesPellet = this.lookRound(state, outlook);
    if (seesPellet) this.farPellet = NONE;
    else if (errands)
      for (const key of errands.keysOnward()) this.prospects[key].stepsToPellet = NEARBY_STEPS;
    else this.headForFarPellet(state);
    const key = this.bestKey(state, outlook);
    if (key !== NONE) this.memory.note(state, key);
    return key;
  }

  /** Fills in the prospects from the cells that it would reach safely. Returns whether one has a pellet. */
  private lookRound(state: GameState, { horizon, favourite }: Outlook): boolean {
    const { walk, threats, errands, firstKeyTo, facingAt, isBeyondDoor, prospects } = this;
    for (const prospect of prospects) {
      prospect.safeSteps = 0;
      prospect.stepsToPellet = Infinity;
    }
    walk.clear();
    walk.add(state.cell, 0);
    facingAt[state.cell] = state.direction;
    isBeyondDoor[state.cell] = 0;
    let seesPellet = false;
    for (let head = 0; head < walk.size; head++) {
      const cell = walk.found[head];
      const steps = walk.depth[cell] + 1;
      if (steps > horizon && (seesPellet || steps > NEARBY_STEPS)) break;
      const slides =
        state.board.level.cells[cell] === Tile.ice &&
        exitOf(state, cell, facingAt[cell], 'player') !== NONE;
      for (let turn = 0; turn < (slides ? 1 : 4); turn++) {
        const direction = slides ? facingAt[cell] : (favourite + turn) % 4;
        const next = exitOf(state, cell, direction, 'player');
        if (next === NONE || walk.has(next) || !threats.isSafe(next, steps)) continue;
        walk.add(next, steps);
        firstKeyTo[next] = cell === state.cell ? direction : firstKeyTo[cell];
        facingAt[next] = direction;
        isBeyondDoor[next] = isBeyondDoor[cell] || +(errands?.isBeyondDoor(next, direction) ?? 0);
        const prospect = prospects[firstKeyTo[next]];
        prospect.safeSteps = Math.min(steps, horizon);
        if (steps < prospect.stepsToPellet && !isBeyondDoor[next] && isGoal(state, next)) {
          prospect.stepsToPellet = steps;
          seesPellet = true;
        }
      }
    }
    return seesPellet;
  }

  /** Gives a pellet to the prospects that lead nearer to the one that it remembers. */
  private headForFarPellet(state: GameState): void {
    const { walk } = this;
    if (this.farPellet === NONE || !hasPellet(state, this.farPellet))
      this.farPellet = walk.nearestGoal(state);
    if (this.farPellet === NONE) return;
    const steps = walk.stepsTo(this.farPellet, state.cell);
    for (let key = 0; key < 4; key++) {
      const next = exitOf(state, state.cell, key, 'player');
      if (next !== NONE && walk.stepsTo(this.farPellet, next) < steps)
        this.prospects[key].stepsToPellet = steps;
    }
  }

  private bestKey(state: GameState, { horizon, favourite }: Outlook): number {
    let best = NONE;
    let bestWorth = -Infinity;
    for (let turn = 0; turn < 4; turn++) {
      const key = (favourite + turn) % 4;
      const next = exitOf(state, state.cell, key, 'player');
      if (next === NONE || this.errands?.isDeadEnd(key)) continue;
      const worth = this.worthOf(state, key, next, horizon) + this.memory.worthOf(state, key);
      if (worth <= bestWorth) continue;
      best = key;
      bestWorth = worth;
    }
    return best;
  }

  /** Safety first, then the nearest pellet; when nothing is safe, the cell that a ghost reaches last. */
  private worthOf(state: GameState, key: number, next: number, horizon: number): number {
    const { safeSteps, stepsToPellet } = this.prospects[key];
    if (safeSteps === 0) return -1 / (1 + this.threats.ghostStepsTo(next));

    const wins =
      state.pelletsLeft === (state.board.hasWayOut ? 0 : 1) && stepsToPellet <= safeSteps;
    const safety = wins ? horizon : safeSteps;
    const appetite =
      stepsToPellet < Infinity ? WORTH.pellet + WORTH.pelletNextDoor / stepsToPellet : 0;
    const habit = key === state.direction ? WORTH.goingStraight : 0;
    return safety + appetite + habit;
  }
}
