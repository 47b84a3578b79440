import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import jsQR from 'jsqr';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { drawQrCode } from '../../src/cli/io/drawQrCode';
import { realNetwork } from '../../src/cli/io/network';
import { serveFolder } from '../../src/cli/io/siteServer';
import { cli } from '../support/cli';

// The command never opens a socket here: it is given this in place of the network.
vi.mock('../../src/cli/io/network', async (original) => ({
  ...(await original()),
  realNetwork: { interfaces: vi.fn(), listen: vi.fn() },
}));
afterEach(() => vi.unstubAllEnvs());

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal });
const LOOPBACK = { lo: [v4('127.0.0.1', true)] };
const LAPTOP = {
  ...LOOPBACK,
  eth0: [v4('169.254.3.4')],
  docker0: [v4('172.17.0.1')],
  wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, v4('192.168.1.20')],
};

async function onNetwork(args, { interfaces = LAPTOP, failures = {} } = {}) {
  const open = [];
  realNetwork.interfaces.mockReturnValue(interfaces);
  realNetwork.listen.mockImplementation(async (port, host) => {
    if (failures[host]) throw failures[host];
    open.push(`${host} ${port}`);
    return {
      address: () => ({ address: host, port: port || 4321 }),
      close: () => open.shift(),
    };
  });
  return { ...(await cli(args, '####\n#P.#\n####')), open };
}

/** Reads half blocks in these shades of grey as a scanner would that knows only dark on light. */
function scan(text, { ink, paper }) {
  const lines = text.split('\n').filter((line) => /^[ ▀▄█]+$/.test(line));
  const [width, height] = [lines[0].length * 4, lines.length * 8];
  const pixels = Uint8ClampedArray.from({ length: width * height * 4 }, (_, at) => {
    const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
    return (y % 8 < 4 ? '▀█' : '▄█').includes(lines[y >> 3][x >> 2]) ? ink : paper;
  });
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

test('without --host, only this computer is served', async () => {
  expect(await onNetwork([])).toEqual({
    status: 0,
    open: ['127.0.0.1 8765'],
    out: 'Mazemunch is at http://127.0.0.1:8765/\nPress Ctrl+C to stop.\n',
    err: '',
  });
});

test.each([
  ['--host --port 80', 'http://192.168.1.20/', ['0.0.0.0 80']],
  ['--port 0 --host', 'http://192.168.1.20:4321/', ['0.0.0.0 0']],
  ['--host ::', 'http://192.168.1.20:8765/', [':: 8765']],
  ['--host 10.0.0.7 --port 0', 'http://10.0.0.7:4321/', ['10.0.0.7 0', '127.0.0.1 4321']],
  ['--host=[fd00::7]', 'http://[fd00::7]:8765/', ['fd00::7 8765', '127.0.0.1 8765']],
  ['--host room.test', 'http://room.test:8765/', ['room.test 8765', '127.0.0.1 8765']],
])('%s gives the class %s', async (line, address, sockets) => {
  const { out, open } = await onNetwork(line.split(' '));
  expect(open).toEqual(sockets);
  expect(out).toContain(`Mazemunch is at ${address}\n`);
  expect(scan(out, { ink: 255, paper: 0 })).toBe(address);
  const { hostname, port } = new URL(address);
  expect(out).toContain(`open http://127.0.0.1${port && `:${port}`}/?class=${hostname}\n`);
});

test('less likely addresses are offered in order', async () => {
  const { out } = await onNetwork(['--host']);
  expect(out.match(/(?<=--host )\S+/g)).toEqual(['172.17.0.1', '169.254.3.4']);
});

test('it says when nobody else can come', async () => {
  expect((await onNetwork(['--host'], { interfaces: LOOPBACK })).out).toContain('on no network');
  const { out, open } = await onNetwork(['--host', '127.0.0.2']);
  expect(out).toContain('works on this computer only');
  expect(open).toEqual(['127.0.0.2 8765']);
});

test.each([
  ['', {}, '--host takes'],
  ['http://10.0.0.7', {}, '--host takes'],
  ['10.0.0.7:80', {}, '--host takes'],
  ['10.0.0.777', {}, '--host takes'],
  ['10.0.0.7', { '10.0.0.7': { code: 'EADDRNOTAVAIL' } }, 'not an address of this computer'],
  ['room.test', { 'room.test': { syscall: 'getaddrinfo' } }, 'not an address of this computer'],
  ['10.0.0.7', { '10.0.0.7': { code: 'EACCES' } }, 'cannot be opened'],
  ['10.0.0.7', { '127.0.0.1': { code: 'EADDRINUSE' } }, 'is in use'],
])('--host "%s" is refused, and leaves nothing open: %j', async (host, failures, reason) => {
  const { status, err, open } = await onNetwork(['--host', host], { failures });
  expect([status, open]).toEqual([2, []]);
  expect(err).toContain(reason);
});

test('in colour, the QR code is black on white whatever the terminal is', () => {
  const drawing = drawQrCode('http://10.0.0.7:8765/', true);
  expect(drawing.split('\n').every((line) => line.startsWith('\x1b[38;5;16;48;5;231m'))).toBe(true);
  expect(scan(stripVTControlCharacters(drawing), { ink: 0, paper: 255 })).toBe(
    'http://10.0.0.7:8765/',
  );
});

test('links point to the public address, unless --base is given', async () => {
  vi.stubEnv('PUBLIC_ADDRESS', 'https://example.org/mazes/');
  expect((await onNetwork(['link', '-'])).out).toMatch(/^https:\/\/example\.org\/mazes\/#m=/);
  expect((await onNetwork(['link', '-', '--base', 'http://a.test/'])).out).toMatch(
    /^http:\/\/a\.test\/#m=/,
  );
});

test('the server hands out the site and nothing else, and outlives odd requests', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'mazemunch-'));
  mkdirSync(join(folder, 'site/assets'), { recursive: true });
  writeFileSync(join(folder, 'site/index.html'), 'the game');
  writeFileSync(join(folder, 'site-notes.txt'), 'private');
  const server = await serveFolder(join(folder, 'site'), 0, '127.0.0.1');
  onTestFinished(() => server.close());
  const ask = (path, options) =>
    new Promise((resolve, reject) =>
      request({ host: '127.0.0.1', port: server.address().port, path, ...options }, async (reply) =>
        resolve(
          `${reply.statusCode} ${reply.headers.location ?? (await reply.toArray()).join('')}`,
        ),
      )
        .on('error', reject)
        .end(),
    );

  for (const path of ['/../site-notes.txt', '/%2e%2e/site-notes.txt', '/assets/', '/%00', '/%'])
    expect(await ask(path)).toBe('404 ');
  expect(await ask('/', { method: 'PUT' })).toBe('405 ');
  expect(await ask('/', { headers: { range: 'bytes=5-2' } })).toBe('200 the game');
  expect(await ask('/%23m=abc')).toBe('302 /#m=abc');
});
