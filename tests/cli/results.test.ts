import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { challenge, dawdling, packResults, SITE } from '../support/results';
import { cli } from '../support/cli';

const AMY = SITE + packResults('Amy', dawdling(4), 'RR');
const MING = SITE + packResults('王小明', dawdling(0));

test('results lines up links from arguments and standard input', async () => {
  const { out, status } = await cli(['results', MING, '-'], `Amy: ${AMY}\nagain ${MING}`);
  expect(status).toBe(0);
  expect(out.replaceAll('\u00a0', ' ')).toMatchInlineSnapshot(`
    "Week 1
      1. Hall
      2. Steps

    Name    Won            Total  Score      1        2
    Amy     2/2  0.8 s + 2 steps     50  0.8 s  2 steps
    王小明  1/2            0.3 s     30  0.3 s        -

    Times are worked out by replay. Names are whatever the sender typed.
    "
  `);
});

test('bad links and files are named, and the rest is still printed', async () => {
  const file = join(mkdtempSync(join(tmpdir(), 'mazemunch-')), 'chat.txt');
  writeFileSync(file, `${AMY}\n\u001b[2JMing: ${MING.slice(0, -4)}`);
  const { out, err, status } = await cli(['results', file, `${file}.gone`, '--csv']);
  expect(status).toBe(1);
  expect(out.split('\r\n')[1]).toMatch(/^"Amy","Week 1",2,/);
  expect(err).toContain(`${file}, line 2 ([2JMing): error: It was cut short`);
  expect(err).toContain(`${file}.gone: error: Cannot read this file`);
});

test('with --json each row and each bad link is a line', async () => {
  const { out } = await cli(['results', MING, AMY.slice(0, -4), '--json']);
  expect(
    out
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    {
      ok: true,
      name: '王小明',
      total: { won: 1 },
      mazes: [{ won: true, score: 30 }, { won: false }],
    },
    { ok: false, problems: [{ code: 'damaged-link' }] },
  ]);
  expect((await cli(['results', AMY, '--json', '--csv'])).status).toBe(2);
});

test('the other commands take results as a pack with runs', async () => {
  for (const link of [MING, SITE + challenge('Bo')])
    expect((await cli(['link', link, '--base', SITE])).out).toBe(`${link}\n`);
  expect((await cli(['replay', MING])).out).toMatch(/^won at .*\nno run for this maze\n$/);
  expect((await cli(['check', MING])).out).toContain('2 of 2 mazes can be played.');
  expect((await cli(['show', MING])).out).toMatch(/name: Hall[^]*name: Steps/);
});
