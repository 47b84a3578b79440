import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { validate } from '../src/game/level/levelMap';
import { readCode } from '../src/game/link/code';
import { writeCode } from '../src/game/link/writeCode';
import { readLevelText } from '../src/game/text/read';
import { writeLevelText } from '../src/game/text/write';
import { madeMaze, SIZES } from './madeMazes';
import { figure, medianMs } from './report';

export function scaling() {
  for (const [width, height, ghosts] of SIZES) {
    const draft = madeMaze(width, height, ghosts);
    const [text, code] = [writeLevelText(draft), writeCode({ kind: 'maze', draft })];
    const jobs = {
      'read text': () => readLevelText(text),
      validate: () => validate(draft),
      'write text (a save)': () => writeLevelText(draft),
      'write link': () => writeCode({ kind: 'maze', draft }),
      'read link': () => readCode(code),
    };
    for (const [name, job] of Object.entries(jobs))
      figure(
        `${width}x${height} ${name}`,
        (1e6 * medianMs(job, 41)) / draft.cells.length,
        'ns/cell',
      );
  }
}

export function commandLine() {
  const folder = mkdtempSync(join(tmpdir(), 'mazemunch-bench-'));
  const file = (name: string, text: string) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const time = (args: string[], runs = 5) =>
    medianMs(() => {
      const { stdout, stderr } = spawnSync(process.execPath, ['dist/cli/mazemunch.js', ...args], {
        maxBuffer: 1e9,
      });
      if (stdout.length === 0) throw new Error(String(stderr));
    }, runs);

  figure('start-up (--version)', time(['--version']), 'ms');
  const hundred = Array.from({ length: 100 }, (_, variant) =>
    file(`${variant}.txt`, writeLevelText(madeMaze(28, 31, 4, undefined, variant))),
  );
  figure('check, 100 files at 28x31', time(['check', ...hundred]), 'ms', { most: 1000 });
  for (const [width, height, ghosts] of SIZES) {
    const path = file('maze.txt', writeLevelText(madeMaze(width, height, ghosts)));
    const size = `${width}x${height}`;
    for (const command of ['check', 'show', 'link'])
      figure(`${size} ${command}`, time([command, path]), 'ms');
    figure(
      `${size} replay, 1,000 moves`,
      time(['replay', path, '--json', `--moves=${'LLLUUURRRD'.repeat(100)}`]),
      'ms',
    );
    const solved = JSON.parse(
      spawnSync(process.execPath, [
        'dist/cli/mazemunch.js',
        'solve',
        path,
        '--json',
        `--budget=${width > 100 ? 30_000 : 3000}`,
      ]).stdout.toString(),
    );
    figure(
      `${size} solve, ${ghosts} ghosts, to the verdict (${solved.verdict})`,
      solved.verdictMs,
      'ms',
    );
    if (width <= 128)
      figure(
        `${size} generate`,
        time(['generate', `--width=${width}`, `--height=${height}`, `--ghosts=${ghosts}`], 3),
        'ms',
      );
  }
  rmSync(folder, { recursive: true });
}
