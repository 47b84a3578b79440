import { estimateDifficulty } from '../difficulty/difficulty';
import { startGame } from '../engine/start';
import { draftOf, type Draft } from '../level/draft';
import { GRADES, type Grade } from '../level/grades';
import { validate, type LevelMap } from '../level/levelMap';
import { failure, type Result } from '../level/problem';
import { PRESETS } from '../level/rules';
import { prove } from '../prover/prove';
import { limited, type Work } from '../work';
import { drawLayout } from './layout';
import { refuseRecipe, type Recipe } from './recipe';

const LAYOUTS = 8;
const TUNINGS = 6;
const PROOF_WORK_PER_CELL = 12_000;

/** Makes a maze that it has proved beatable. Limited by counts of work, so a recipe always gives the same one. */
export function* generate(recipe: Recipe): Work<Result<{ draft: Draft }>> {
  const refusal = refuseRecipe(recipe);
  if (refusal) return refusal;
  const chance = { random: recipe.seed | 0 };
  const rules = { ...PRESETS[recipe.preset], tunnels: recipe.tunnels };
  // Bots cannot grade a maze that is played by turns.
  const grade = rules.clock === 'live' ? recipe.difficulty : undefined;
  for (let attempt = 0; attempt < LAYOUTS; attempt++) {
    const draft = draftOf(drawLayout(recipe, chance), { rules });
    const drawn = validate(draft).level;
    if (drawn?.ghosts.length !== recipe.ghosts) continue;
    const level = grade ? yield* tune(drawn, grade) : drawn;
    if (!level) continue;
    const verdict = yield* limited(
      prove(startGame(level)),
      PROOF_WORK_PER_CELL * level.cells.length,
    );
    if (verdict?.verdict === 'beatable')
      return { ok: true, draft: { ...draft, rules: level.rules } };
  }
  return failure({ code: 'not-generated', grade });
}

/** Bisects the ghosts' speed, with one life at the hard end, until the bots give the wanted grade. */
function* tune(drawn: LevelMap, wanted: Grade): Work<LevelMap | undefined> {
  const base = drawn.rules;
  let [quickest, slowest] = [Math.round(base.playerStepMs * 0.6), base.playerStepMs * 4];
  let { ghostStepMs, lives } = base;
  for (let tuning = 0; tuning < TUNINGS; tuning++) {
    const frightenedStepMs = Math.round((ghostStepMs * base.frightenedStepMs) / base.ghostStepMs);
    const level = { ...drawn, rules: { ...base, ghostStepMs, frightenedStepMs, lives } };
    const { grade } = yield* estimateDifficulty(level);
    if (grade === wanted) return level;
    const tooEasy = GRADES.indexOf(grade) < GRADES.indexOf(wanted);
    if (tooEasy && lives > 1 && ghostStepMs <= base.playerStepMs * 1.1) {
      lives--;
      continue;
    }
    if (tooEasy) slowest = ghostStepMs;
    else quickest = ghostStepMs;
    ghostStepMs = Math.round((2 * quickest * slowest) / (quickest + slowest));
  }
  return undefined;
}
