import { estimateDifficulty } from '../difficulty/difficulty';
import { gradeOf, type Grade } from '../level/grades';
import type { LevelMap } from '../level/levelMap';
import type { Work } from '../work';

const TUNINGS = 7;
const HARDNESSES = Array.from({ length: 101 }, (_, percent) => percent / 100);

/**
 * Bisects the ghosts' speed, with one life at the hard end, towards the middle of a grade, where
 * another estimate is likeliest to agree. Gives the nearest that had the grade.
 */
export function* tune(drawn: LevelMap, wanted: Grade): Work<LevelMap | undefined> {
  const band = HARDNESSES.filter((hardness) => gradeOf(hardness) === wanted);
  const middle = band[band.length >> 1];
  const nearEnough = (middle - band[0]) / 2;
  const base = drawn.rules;
  let [quickest, slowest] = [Math.round(base.playerStepMs * 0.6), base.playerStepMs * 4];
  let { ghostStepMs, lives } = base;
  let best: LevelMap | undefined;
  let leastMiss = Infinity;
  for (let tuning = 0; tuning < TUNINGS && leastMiss > nearEnough; tuning++) {
    const frightenedStepMs = Math.round((ghostStepMs * base.frightenedStepMs) / base.ghostStepMs);
    const level = { ...drawn, rules: { ...base, ghostStepMs, frightenedStepMs, lives } };
    const { grade, hardness } = yield* estimateDifficulty(level);
    const miss = Math.abs(hardness - middle);
    if (grade === wanted && miss < leastMiss) [best, leastMiss] = [level, miss];
    const tooEasy = hardness < middle;
    if (tooEasy && lives > 1 && ghostStepMs <= base.playerStepMs * 1.1) {
      lives--;
      continue;
    }
    if (tooEasy) slowest = ghostStepMs;
    else quickest = ghostStepMs;
    ghostStepMs = Math.round((2 * quickest * slowest) / (quickest + slowest));
  }
  return best;
}
