import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import which from 'which';
import { readMaze, writeLink } from '../../src/api';
import { openShell } from '../support/pseudoTerminal';
import { cli } from '../support/cli';

const folder = mkdtempSync(join(tmpdir(), 'mazemunch-programs-'));
afterAll(() => rmSync(folder, { recursive: true }));
const read = (path) => readFileSync(path, 'utf8');

const HALL = '######\n#P...#\n######\n';
const TRAINING = read('examples/maze.txt');

const play = (maze, ...args) => cli(['run', '-', ...args], maze);
async function totals(maze, ...args) {
  const { out, err, status } = await play(maze, '--json', ...args);
  expect({ err, status }).toEqual({ err: '', status: 0 });
  return JSON.parse(out);
}

/** A command that reads every line, and answers at the `moves` line of each turn. */
const reader = (answer) => `while read -r word _; do [ "$word" != moves ] || ${answer}; done`;
/** In CI a missing tool is a failure. */
const expects = (tool) => process.env.CI || which.sync(tool, { nothrow: true });
const eventually = (check) => vi.waitFor(check, { timeout: 15_000, interval: 20 });

describe.skipIf(process.platform === 'win32')('run', () => {
  test.each([
    ['never reads', 'yes R'],
    ['reads every line', reader('echo R')],
    ['answers in lower case, with CRLF and blank lines', reader(String.raw`printf ' r\r\n\r\n'`)],
    ['answers every line', 'while read -r _; do echo R; done'],
    ['closes its input', 'exec yes R <&-'],
    ['plays one game and leaves, with no last newline', String.raw`printf 'R\nR\nR'`],
  ])('a program that %s wins', async (_, command) => {
    expect(await totals(HALL, '--player', command, '--games', '3')).toMatchObject({
      games: 3,
      wins: 3,
      meanScore: 30,
      meanTimeMs: 260,
      turns: 9,
    });
  });

  test('the summary gives wins, score, time and a link', async () => {
    const { out } = await play(HALL, '--player', 'yes R', '--base', 'https://example.org/');
    expect(out).toMatch(
      /^The player won 1 of 1 game\.\nMean score 30, mean time 0\.26 s\.\nWatch the best game: https:\/\/example\.org\/#m=\w+\n$/,
    );
  });

  test('games differ by seed, and the link replays the best', async () => {
    const single = [];
    for (const seed of ['5', '6', '7', '8']) single.push(await totals(TRAINING, '--seed', seed));
    expect(new Set(single.map(({ meanTimeMs }) => meanTimeMs)).size).toBeGreaterThan(1);
    const [best] = single.toSorted(
      (a, b) => b.wins - a.wins || b.meanScore - a.meanScore || a.meanTimeMs - b.meanTimeMs,
    );
    const { link } = await totals(TRAINING, '--seed', '5', '--games', '4');
    expect(JSON.parse((await cli(['replay', link, '--json'])).out)).toMatchObject({
      score: best.meanScore,
      timeMs: best.meanTimeMs,
    });
  });

  test('a lost game has a link that replays it', async () => {
    const { link, meanScore } = await totals(TRAINING, '--player', 'yes R');
    const replayed = JSON.parse((await cli(['replay', link, '--json'])).out);
    expect(replayed).toMatchObject({ status: 'lost', score: meanScore });
  });

  test('a game that never ends is stopped, and the limit is stated', async () => {
    expect(await totals(HALL, '--player', 'yes L')).toMatchObject({
      stopped: 1,
      turns: 1018,
    });
    const { out } = await play(HALL, '--player', 'yes -', '--patience', '7');
    expect(out).toContain('stopped after 7 steps');
  });

  test('a run too long for its crowd of ghosts gets no link, and not one that cannot be opened', async () => {
    const swarm = `playerStepMs: 5000\nghostStepMs: 20\n\nP.#${'G'.repeat(100)}`;
    expect(await totals(swarm, '--player', 'yes -', '--patience=2401')).toMatchObject({
      turns: 2401,
      link: null,
    });
  });

  test('each result of a pack says whose it is', async () => {
    const { out } = await cli(['run', writeLink([readMaze(HALL), readMaze(HALL)])]);
    expect(out).toMatch(/^link, maze 1:\nOur bot won[^]*\nlink, maze 2:\nOur bot won/);
  });

  test('a command left unquoted is told so', async () => {
    const { err, status } = await play(HALL, '--player', 'python3', 'agent.py');
    expect(err).toMatch(/\[--json\]\n +\[--seed[^]*in quotes/);
    expect(status).toBe(2);
  });

  test('a ghost that is never needed, or names a closed way, is told so', async () => {
    expect((await play(HALL, '--ghost', 'yes R')).err).toContain('never started');
    const { illegalGhostMoves, link } = await totals(TRAINING, '--ghost', 'yes U');
    expect(illegalGhostMoves).toBeGreaterThan(0);
    expect(link).toBeNull();
  });

  test('the lines are those of the fixture, and the manual shows its first turn', async () => {
    const [player, ghost] = ['player', 'ghost'].map((name) => join(folder, name));
    await totals(
      read('tests/fixtures/protocol-v1/maze.txt'),
      '--player',
      `exec 3<&0; yes R & cat <&3 >'${player}'; kill $!`,
      '--ghost',
      `tee '${ghost}' | ${reader('echo -')}`,
    );
    expect(read(player)).toBe(read('tests/fixtures/protocol-v1/player.txt'));
    expect(read(ghost)).toBe(read('tests/fixtures/protocol-v1/ghost.txt'));
    expect(read('docs/programs.md')).toContain(read(player).split(/^(?=turn)/m)[0]);
  });

  test.each([
    ['missing', 'no-such-program', /turn 1: .*could not be found or run: no-such-program/],
    ['ended', 'echo R; echo Oops >&2; exit 3', /^Oops\nGame 1, turn 2: .*exit status 3/],
    ['ended', 'echo R; sleep 60 & exit 3', /turn 2: .*exit status 3/],
    ['ended', 'echo R; echo R; ulimit -c 0; kill -SEGV $$', /turn 3: .*SIGSEGV/],
    ['ended', 'echo R; ulimit -c 0; sh -c "kill -SEGV \\$\\$"; exit $?', /turn 2: .*SIGSEGV/],
    ['ended', 'printf Oops >&2; exit 3', /^Oops\nGame 1, turn 1/],
    ['missing', './my ghost', /quotes of its own/],
    ['nonsense', 'echo Hello; cat >/dev/null; echo EOFError >&2', /^Game 1, turn 1: .*"Hello"/],
    ['ended', 'true', /turn 1: .*ended before it answered/],
    ['nonsense', 'echo R; echo Right', /turn 2: .*answered "Right"/],
    ['nonsense', String.raw`printf '\033[2J\302\233R\n'`, /"\\u001b\[2J\\u\{9b\}R"/],
    ['flood', String.raw`yes | tr -d '\n'`, /turn 1: .*without ending its line: "y{60}"…\n$/],
    ['slow', 'echo R; sleep 60', /turn 2: .*within 700 ms.*--turn-ms/],
    ['slow', String.raw`printf 'R\nR'; sleep 60`, /turn 2: .*did not end the line/],
    ['slow', "echo R; yes ''", /turn 2: .*within 700 ms/],
    ['silent', 'cat >/dev/null', /turn 1: .*within 5700 ms.*flush=True/],
  ])('%s: %s', async (code, command, message) => {
    const { out, err, status } = await play(HALL, '--player', command, '--turn-ms=700', '--json');
    expect(status).toBe(1);
    expect(err).toMatch(message);
    expect(JSON.parse(out)).toMatchObject({ ok: false, problems: [{ code }] });
  });

  test('a fault names the ghost program, and its standard error is harmless', async () => {
    const command = String.raw`printf 'a\033[2J\007b\n' >&2; exit 1`;
    expect((await play(TRAINING, '--ghost', command)).err).toMatch(
      /^ab\nGame 1, turn 1: the ghost program/,
    );
  });

  test('start-up gets longer than a turn, and --turn-ms 0 lifts the limit', async () => {
    expect((await totals(HALL, '--player', 'sleep 1; yes R', '--turn-ms=700')).wins).toBe(1);
    expect((await totals(HALL, '--player', 'echo R; sleep 1.2; yes R', '--turn-ms=0')).wins).toBe(
      1,
    );
  });

  test.each([['--games=0'], ['--games=x'], ['--player= '], ['--patience=0'], ['--watch']])(
    '%s is wrong usage',
    async (option) => expect((await play(HALL, option)).status).toBe(2),
  );

  describe('examples', () => {
    const wins = async (...args) => (await totals(TRAINING, '--games=10', ...args)).wins;

    test.runIf(expects('python3'))('the Python agent wins', async () => {
      expect(await wins('--player', 'python3 examples/agent.py')).toBeGreaterThan(7);
    });

    test.runIf(expects('python3'))("the manual's own player plays", async () => {
      const agent = join(folder, 'my agent.py');
      writeFileSync(agent, /```python\n(.*?)```/s.exec(read('docs/programs.md'))[1]);
      expect((await totals(HALL, '--player', `python3 '${agent}'`)).wins).toBe(1);
    });

    test('the TypeScript agent wins, here and as a copy outside any package', async () => {
      const copy = join(folder, 'agent.ts');
      writeFileSync(copy, read('examples/agent.ts'));
      for (const agent of ['examples/agent.ts', copy])
        expect(await wins('--player', `node --import tsx '${agent}'`)).toBeGreaterThan(7);
    });

    test.runIf(expects('g++'))(
      'the C++ ghost catches our bot more often than our ghosts do',
      async () => {
        const ghost = join(folder, 'compiled');
        execFileSync('g++', ['-std=c++11', '-Wall', '-Werror', '-o', ghost, 'examples/ghost.cpp']);
        const hunted = await totals(TRAINING, '--games=100', '--ghost', ghost);
        expect(hunted).toMatchObject({ illegalGhostMoves: 0, stopped: 0 });
        expect(hunted.wins).toBeLessThan((await totals(TRAINING, '--games=100')).wins);
      },
    );
  });
});

describe.runIf(process.platform === 'linux')('run leaves no process behind', () => {
  const outDir = join(folder, 'build');
  const program = join(outDir, 'mazemunch.js');
  const maze = resolve('examples/maze.txt');
  beforeAll(async () => {
    await build({ configFile: 'vite.cli.config.ts', logLevel: 'silent', build: { outDir } });
    writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }');
  }, 120_000);

  /** A command that ignores polite signals, starts a grandchild that does too, and then goes on. */
  function family(next) {
    const file = join(mkdtempSync(join(folder, 'family-')), 'pids');
    const pids = () => /^(\d+) (\d+)\n$/.exec(read(file)).slice(1);
    // One that has ended stays listed, as Z, until somebody collects it.
    const isAlive = (pid) => existsSync(`/proc/${pid}`) && !/\) Z /.test(read(`/proc/${pid}/stat`));
    return {
      command: `trap "" INT TERM HUP; sleep 60 & echo $$ $! >${file}; ${next}`,
      started: () => eventually(() => expect(pids().filter(isAlive)).toHaveLength(2)),
      gone: () => eventually(() => expect(pids().filter(isAlive)).toEqual([])),
    };
  }

  test.each(['yes R', 'echo what; wait', 'exit 1', 'echo R; wait'])('after %s', async (next) => {
    const { command, gone } = family(next);
    await play(HALL, '--player', command, '--turn-ms=700');
    await expect(gone()).resolves.not.toThrow();
  });

  test.each([
    ['SIGINT', 'wait', 130],
    ['SIGINT', 'yes R', 130],
    ['SIGTERM', 'wait', 143],
    ['SIGHUP', 'wait', 129],
  ])('after %s during %s', async (signal, next, status) => {
    const { command, started, gone } = family(next);
    const args = ['run', maze, '--player', command, '--games=1000000', '--turn-ms=0'];
    const child = spawn(process.execPath, [program, ...args]);
    const exited = once(child, 'exit');
    await started().finally(() => child.kill(signal));
    expect((await exited)[0]).toBe(status);
    await gone();
  });

  test.each([
    ['Ctrl+C', '\x03', 130, /Thinking/],
    ['Q', 'q', 0, /Thinking\nThe player won 0 of 9 games/],
  ])('after %s while watching', async (_, key, status, words) => {
    const { command, gone } = family('echo Thinking >&2; yes R');
    writeFileSync(join(folder, 'agent.sh'), command);
    const shell = await openShell();
    shell.type(
      `${process.execPath} ${program} run ${maze} --watch --games 9 --player 'sh ${folder}/agent.sh'\n`,
    );
    await eventually(() => expect(shell.text()).toMatch(/Score [1-9][^]*Game 1 of 9/));
    expect(shell.text()).not.toContain('Thinking');
    shell.type(key);
    expect(await shell.restored()).toBe(status);
    expect(shell.text()).toMatch(words);
    await gone();
  });
});
