import type { GameEvent } from '../engine/events';
import { randomBelow } from '../engine/random';
import { startGame } from '../engine/start';
import { gradeOf, type Grade } from '../level/grades';
import type { LevelMap } from '../level/levelMap';
import type { Work } from '../work';
import { Bot } from './bot';
import { playGame, workPerStep, type Player } from './playGame';
import { randomSkill } from './skill';

export interface Difficulty {
  readonly grade: Grade;
  /** From 0 to 1: mostly the share of games lost, and partly the share of pellets left. */
  readonly hardness: number;
  readonly runs: number;
  readonly wins: number;
  /** Lives lost on each cell. */
  readonly deaths: Uint16Array;
}

/** Huge mazes get fewer runs, so that the estimate still arrives. */
const MOST_WORK = 6_000_000;
const FEWEST_RUNS = 5;

export function* estimateDifficulty(level: LevelMap, seed = 1, wantedRuns = 250): Work<Difficulty> {
  const chance = { random: seed };
  const deaths = new Uint16Array(level.cells.length);
  const sample = startGame(level);
  const bot = new Bot(sample.board);
  const noteDeath = ({ type, cell }: GameEvent) => {
    if (type !== 'caught') return;
    deaths[cell]++;
    bot.forget();
  };

  let [runs, wins, uneaten, work] = [0, 0, 0, 0];
  for (; runs < wantedRuns && (runs < FEWEST_RUNS || work < MOST_WORK); runs++) {
    const state = startGame(level);
    const skill = randomSkill(chance);
    // People's runs diverge, so the ghosts' luck differs from run to run too.
    state.random = randomBelow(chance, 0x7fffffff);
    bot.forget();
    const player: Player = (now) => bot.chooseKey(now, skill, chance);
    const steps = yield* playGame(state, player, noteDeath);
    work += steps * workPerStep(state);
    if (state.status === 'won') wins++;
    uneaten += state.pelletsLeft / Math.max(1, sample.pelletsLeft);
  }
  const hardness = (0.75 * (runs - wins) + 0.25 * uneaten) / runs;
  return { grade: gradeOf(hardness), hardness, runs, wins, deaths };
}
