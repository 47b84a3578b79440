import type { Priors } from '../../src/game/link/model';
import type { Clue } from '../../src/game/link/predictor';

function clueSource([name, { cases, stiffness, priors }]: [string, Clue]): string {
  const start = `    ${name}: { cases: ${cases}, stiffness: ${stiffness}`;
  if (!priors) return `${start} },`;
  const lines = `${priors.join(', ')},`.match(/\S.{0,90},/g)!;
  return [`${start}, priors: [`, ...lines.map((line) => `      ${line}`), '    ] },'].join('\n');
}

/** A module in the form of src/game/link/priors.ts. */
export function priorsSource(priors: Priors, name = 'PRIORS'): string {
  const questions = Object.entries(priors).flatMap(([question, clues]) => [
    `  ${question}: {`,
    ...Object.entries(clues).map(clueSource),
    '  },',
  ]);
  return ['// prettier-ignore', `export const ${name} = {`, ...questions, '};', ''].join('\n');
}
