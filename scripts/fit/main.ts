/** Fits the link model's priors to a folder of mazes and measures them; see docs/links.md. */
import { statSync, writeFileSync } from 'node:fs';
import { compareLengths, isFullSize } from '../../bench/codeLengths';
import { MAZE_FOLDER, mazesIn } from '../../bench/realMazes';
import type { Draft } from '../../src/game/level/draft';
import { validate } from '../../src/game/level/levelMap';
import type { Priors } from '../../src/game/link/model';
import { PRIORS } from '../../src/game/link/priors';
import { codeLength, fitPriors, trainingSet } from './fit';
import { foldsOf, heldOutFits } from './folds';
import { smallTrainingSet } from './small';
import { priorsSource } from './source';

function refuse(reason: string): never {
  console.error(`${reason}\nUsage: npm run fit -- FOLDER [NEW_FILE], or npm run fit -- --small`);
  process.exit(1);
}

const [folder = MAZE_FOLDER, output] = process.argv.slice(2);
if (folder === '--small') {
  console.log(priorsSource(fitPriors(smallTrainingSet()), 'SMALL_PRIORS').trimEnd());
  process.exit();
}
if (!folder || !statSync(folder, { throwIfNoEntry: false })?.isDirectory())
  refuse('Name a folder of maze files.');
// The shipped priors are part of the link format, so nothing is ever overwritten.
if (output && statSync(output, { throwIfNoEntry: false })) refuse(`${output} already exists.`);

const drafts = mazesIn(folder).map(({ draft }) => draft);
const measured = drafts.filter((draft) => isFullSize(draft) && validate(draft).level);
if (measured.length === 0) refuse(`${folder} has no playable maze of 200 cells or more.`);

const folds = foldsOf(drafts);
console.log(`${drafts.length} mazes, in folds of ${folds.map((fold) => fold.length).join(', ')}`);
console.log(`Codes of the ${measured.length} that are playable and have 200 cells or more`);

const fit = (mazes: Draft[]) => fitPriors(trainingSet(mazes));
function report(label: string, priorsFor: (draft: Draft) => Priors) {
  const lengths = measured.map((draft) => codeLength(priorsFor(draft), draft));
  compareLengths(label, measured, lengths);
}

report('shipped priors', () => PRIORS);
const fresh = fit(drafts);
report('fitted afresh to them all', () => fresh);
const heldOut = heldOutFits(folds, fit);
report('each held out of the fitting', (draft) => heldOut.get(draft)!);
if (output) writeFileSync(output, priorsSource(fresh));
