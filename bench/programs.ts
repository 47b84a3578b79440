import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeLevelText } from '../src/game/text/write';
import { figure, timed } from './report';
import { timedMazes } from './timedMazes';

/** Reads each turn whole before it answers, and wanders. */
const QUICK = `
import { readSync, writeSync } from 'node:fs';
const bytes = Buffer.alloc(1 << 20);
for (let size, tail = '', turn = 0; (size = readSync(0, bytes)) > 0; ) {
  tail = (tail + bytes.latin1Slice(Math.max(0, size - 64), size)).slice(-64);
  const last = /moves (\\d)\\n((?:.+\\n)*)$/.exec(tail);
  if (last?.[2].split('\\n').length === +last?.[1] + 1)
    writeSync(1, 'RULD'[Math.imul(turn++ >> 2, 0x9e3779b1) >>> 30] + '\\n');
}`;

/** Whole runs of the built command by the wall clock, start-up included. */
export function programs() {
  const folder = mkdtempSync(join(tmpdir(), 'mazemunch-bench-'));
  const quick = join(folder, 'quick.mjs');
  writeFileSync(quick, QUICK);
  for (const { label, level, isArcadeSize } of timedMazes()) {
    const args = ['run', '-', '--json', `--games=${isArcadeSize ? 500 : 10}`, '--patience=500'];
    const [ms, out] = timed(() =>
      execFileSync(
        process.execPath,
        ['dist/cli/mazemunch.js', ...args, '--player', `"${process.execPath}" "${quick}"`],
        { input: writeLevelText(level) },
      ),
    );
    const { turns } = JSON.parse(String(out));
    figure(`run, ${label}`, (1000 * turns) / ms, 'turns/s', {
      least: isArcadeSize ? 10_000 : undefined,
    });
  }
  rmSync(folder, { recursive: true });
}
