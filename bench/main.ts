import { cpus } from 'node:os';
import { commandLine, scaling } from './commandLine';
import { dailyChases, dailyPuzzles } from './daily';
import { difficulty } from './difficulty';
import { deciding } from './deciding';
import { editing } from './editing';
import { endless } from './endless';
import { finishing } from './finish';
import { frames, slowPhone, stillness } from './frames';
import { generator } from './generator';
import { importing } from './importing';
import { library } from './library';
import { links } from './links';
import { SEED } from './madeMazes';
import { matters } from './matters';
import { memory } from './memory';
import { loading } from './page';
import { programs } from './programs';
import { prover } from './prover';
import { MAZE_FOLDER } from './realMazes';
import { results } from './results';
import { suggestions } from './suggest';

const SECTIONS = {
  links,
  importing,
  results,
  prover,
  deciding,
  difficulty,
  suggestions,
  matters,
  finishing,
  generator,
  dailyChases,
  dailyPuzzles,
  endless,
  scaling,
  commandLine,
  library,
  programs,
  loading,
  editing,
  frames,
  slowPhone,
  stillness,
  memory,
};
/** `memory` takes a quarter of an hour, so it runs only when named. */
const chosen =
  process.argv.length > 2
    ? process.argv.slice(2)
    : Object.keys(SECTIONS).filter((name) => name !== 'memory');

console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}, BENCH_SEED=${SEED}`);
if (!MAZE_FOLDER)
  console.log('Set MAZEMUNCH_MAZES to a folder of maze files to include figures for real mazes.');
for (const name of chosen) {
  if (!(name in SECTIONS)) throw new Error(`The sections are ${Object.keys(SECTIONS).join(', ')}.`);
  console.log(name);
  await SECTIONS[name]();
}
