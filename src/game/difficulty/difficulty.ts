import { randomBelow } from '../engine/random';
import { startGame } from '../engine/start';
import type { GameState } from '../engine/state';
import { gradeOf, type Grade } from '../level/grades';
import type { LevelMap } from '../level/levelMap';
import type { Work } from '../work';
import { Bot } from './bot';
import { hardnessOf, strainOf, tightnessOf } from './hardness';
import { playOut, workPerStep, type Player } from './go';
import { afterPractice, randomSkill } from './skill';

export interface Difficulty {
  readonly grade: Grade;
  /** From 0 to 1: mostly the tries that a win takes, and partly `tightness`. */
  readonly hardness: number;
  /** From 0 to 1: how little time the ghosts and the clock leave to spare. */
  readonly tightness: number;
  /** Tries by all the bots together, so a win takes `runs / wins` of them. */
  readonly runs: number;
  readonly wins: number;
  /** Lives lost on each cell. */
  readonly deaths: Uint16Array;
}

/** Huge mazes get fewer runs, so that the estimate still arrives. */
const MOST_WORK = 6_000_000;
const FEWEST_RUNS = 5;
/** By then a bot has learnt what it can, and a newcomer takes over. */
const MOST_TRIES = 10;

/** One bot after another tries the maze until it wins, and learns as it goes. */
export function* estimateDifficulty(level: LevelMap, seed = 1, wantedRuns = 200): Work<Difficulty> {
  const chance = { random: seed };
  const deaths = new Uint16Array(level.cells.length);
  const sample = startGame(level);
  const bot = new Bot(sample.board);
  let skill = randomSkill(chance);
  let [runs, wins, tries, progress, strain, tightness, work] = [0, 0, 0, 0, 0, 0, 0];

  const player: Player = (state) => {
    const key = bot.chooseKey(state, skill, chance);
    strain += strainOf(bot.stepsToSpare(state), bot.ghostsWatched, level.rules);
    return key;
  };
  const shareEaten = ({ pelletsLeft }: GameState) =>
    (sample.pelletsLeft - pelletsLeft) / (sample.pelletsLeft + 1);

  for (; runs < wantedRuns && (runs < FEWEST_RUNS || work < MOST_WORK); runs++) {
    const state = startGame(level);
    // People's runs diverge, so the ghosts' luck differs from run to run too.
    state.random = randomBelow(chance, 0x7fffffff);
    strain = 0;
    const steps = yield* playOut(state, player, ({ type, cell }) => {
      if (type !== 'caught') return;
      deaths[cell]++;
      bot.loseLife(state);
    });
    work += steps * workPerStep(state);
    tightness += tightnessOf(state, strain);
    progress += shareEaten(state);
    const hasWon = state.status === 'won';
    if (hasWon) wins++;
    if (hasWon || ++tries === MOST_TRIES) {
      bot.forget();
      [skill, tries] = [randomSkill(chance), 0];
    } else {
      // A catch has been learnt from already.
      if (state.lives > 0) bot.loseLife(state);
      skill = afterPractice(skill);
    }
  }
  const record = { runs, wins, tightness: tightness / runs };
  const hardness = hardnessOf(level, { ...record, progress: progress / runs });
  return { grade: gradeOf(hardness), hardness, ...record, deaths };
}
