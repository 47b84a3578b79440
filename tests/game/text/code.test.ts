import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { importText } from '../../../src/game/import/importText';
import { sameDraft } from '../../../src/game/level/same';
import { FORMATS } from '../../../src/game/text/formats';
import { anyDraft, draft } from '../../support/mazes';
import fc from 'fast-check';

const ROWS = ['#######', '#P. .G#', '#######'];
const HALL = draft('name: Hall', '', ...ROWS);
const AWKWARD = {
  ...HALL,
  name: 'coding: utf-7 */ """ 迷\u00a0宮 \\',
  author: '</script> #m=1abcdefgh ??/',
  note: '#text=x %23text%3D `${1}` Mazemunch maze',
};

const readBack = (format, maze) => importText(FORMATS[format].write(maze).text).shared.draft;

test('C++ has the declarations of the Grid++ tutorial', () => {
  expect(FORMATS.cpp.write(HALL)).toEqual({
    losses: [],
    text: `// Mazemunch maze: '#' wall, '.' pellet, 'P' player, 'G' ghost
// rules: classic
// name: "Hall"
const int kCols = 7;
const int kRows = 3;
const char* kMap[kRows] = {
    "#######",
    "#P. .G#",
    "#######",
};  // For setPosition: 'P' (1, 1), 'G' (5, 1)
`,
  });
});

test.each(['js', 'py'])('%s reads back whole', (format) => {
  fc.assert(
    fc.property(anyDraft, (maze) => {
      expect(readBack(format, maze)).toEqual(maze);
    }),
    { seed: 15 },
  );
});

test('C++ reads back with its words, and changes nothing without naming a loss', () => {
  fc.assert(
    fc.property(anyDraft, (maze) => {
      const read = readBack('cpp', maze);
      expect(read).toEqual({ ...maze, cells: read.cells, rules: read.rules });
      const codes = FORMATS.cpp.write(maze).losses.map(({ code }) => code);
      expect(codes.includes('tiles') || codes.includes('rules')).toBe(!sameDraft(read, maze));
    }),
    { seed: 15 },
  );
});

test('C++ names what the tutorial cannot play', () => {
  const maze = draft('rules: arcade', '#####', ' P*- ', '#####');
  expect(FORMATS.cpp.write(maze).losses.map(({ code, kind }) => kind ?? code)).toEqual([
    'power',
    'door',
    'rules',
    'tunnels',
  ]);
});

test.each(['cpp', 'js', 'py'])('awkward words in %s stay text', (format) => {
  expect(readBack(format, AWKWARD)).toEqual(AWKWARD);
  expect(FORMATS[format].write(AWKWARD).text).not.toContain('</script');
});

test('reads back from inside a program, reformatted', () => {
  const code = FORMATS.js.write(HALL).text.replace(/\n +"(.*)"/g, " '$1'");
  const program = `import a from 'a';\n// note: mine\n${code}\nplay(maze, "fast");`;
  expect(
    importText(program.replaceAll('\n', '\r\n').replaceAll(' ', '\u00a0')).shared.draft,
  ).toEqual(HALL);
});

test('two mazes in one file are both offered', () => {
  const { text } = FORMATS.py.write(HALL);
  expect(importText(text + text).grids.map(({ name }) => name)).toEqual(['MAZE 1', 'MAZE 2']);
});

describe('each language takes its array', () => {
  const folder = mkdtempSync(join(tmpdir(), 'mazemunch-code-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const lacks = (program) => spawnSync(program, ['--version']).status !== 0;
  const run = (program, ...words) => {
    const { stdout, stderr } = spawnSync(program, words, { cwd: folder, encoding: 'utf8' });
    expect(stderr).toBe('');
    return stdout.trim().split(/\r?\n/);
  };
  const save = (format, rest) => {
    writeFileSync(join(folder, `maze.${format}`), FORMATS[format].write(AWKWARD).text + rest);
    return `maze.${format}`;
  };

  test('JavaScript', () => {
    expect(run(process.execPath, save('js', 'console.log(maze.join("\\n"))'))).toEqual(ROWS);
  });

  test.skipIf(lacks('python3'))('Python', { timeout: 30_000 }, () => {
    expect(run('python3', save('py', 'print("\\n".join(MAZE))'))).toEqual(ROWS);
  });

  test.skipIf(lacks('g++'))('C++', { timeout: 60_000 }, () => {
    const main = `#include <cstdio>
      int main() { for (int y = 0; y < kRows; ++y) printf("%.*s\\n", kCols, kMap[y]); }`;
    run('g++', '-std=c++11', '-Wall', '-pedantic', '-o', 'maze', save('cpp', main));
    expect(run(join(folder, 'maze'))).toEqual(ROWS);
  });
});
