import { expect, test } from 'vitest';
import { answersFor, codeLength, fitPriors } from '../../scripts/fit/fit';
import { foldsOf, heldOutFits } from '../../scripts/fit/folds';
import { TracedPredictor } from '../../scripts/fit/gradient';
import { priorsSource } from '../../scripts/fit/source';
import { drawLayout } from '../../src/game/generator/layout';
import { draftOf } from '../../src/game/level/draft';
import { Tile } from '../../src/game/level/tiles';
import { Predictor } from '../../src/game/link/predictor';
import { PRIORS } from '../../src/game/link/priors';
import { CERTAIN } from '../../src/game/link/rangeCoder';
import { writeCode } from '../../src/game/link/writeCode';

const maze = (random, width = 19) =>
  draftOf(drawLayout({ width, height: 15, ghosts: 2, house: true, tunnels: true }, { random }));

test('the length that is measured is that of the real code', () => {
  expect(codeLength(PRIORS, maze(1))).toBe(writeCode({ kind: 'maze', draft: maze(1) }).length);
});

test('a fit shortens the code of a maze that it has not seen', () => {
  const seen = [1, 2, 3, 4].map((seed) => maze(seed));
  const [unfitted, fitted] = [0, 15].map((rounds) => codeLength(fitPriors(seen, rounds), maze(5)));
  expect(fitted).toBeLessThan(0.75 * unfitted);
});

test('the gradient foretells what a change of priors costs, learning included', () => {
  const answers = answersFor(maze(1)).wall;
  const [first, ...others] = Object.values(PRIORS.wall);
  const shifted = (by) => [
    { ...first, priors: first.priors.map((prior) => prior + by) },
    ...others,
  ];
  const bitsAt = (by) => {
    let bits = 0;
    const bit = (chance, answer) => {
      bits -= Math.log2((answer ? chance : CERTAIN - chance) / CERTAIN);
      return answer;
    };
    const predictor = new Predictor({ bit }, shifted(by));
    for (const { cases, answer } of answers) predictor.code(cases, answer);
    return bits;
  };
  const slopes = new TracedPredictor(shifted(10)).gradient(answers).subarray(0, first.cases);
  const ratio = slopes.reduce((sum, slope) => sum + slope) / ((bitsAt(11) - bitsAt(9)) / 2);
  expect(ratio).toBeGreaterThan(0.75);
  expect(ratio).toBeLessThan(1.25);
});

test('a maze is held out together with its near-duplicates, and with nothing else', () => {
  const mazes = [15, 19, 23, 27, 31].map((width) => maze(1, width));
  const copy = { ...mazes[0], cells: mazes[0].cells.with(0, Tile.floor) };
  const fits = heldOutFits(foldsOf([...mazes, copy]), (seen) => new Set(seen));
  expect(fits.get(copy)).toEqual(new Set(mazes.slice(1)));
  expect(fits.get(mazes[4])).toEqual(new Set([...mazes.slice(0, 4), copy]));
});

test('priors are written as a module that gives them back', async () => {
  const written = await import(`data:text/javascript,${encodeURIComponent(priorsSource(PRIORS))}`);
  expect(JSON.stringify(written.PRIORS)).toBe(JSON.stringify(PRIORS));
});
