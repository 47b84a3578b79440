import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';

// Playwright drives only its own builds of Firefox and WebKit. These drive the stock ones, each
// through the same five calls: goto, evaluate, click (at a point), press and close.

const WINDOW = { width: 1280, height: 800 };
const STARTUP_MS = 90_000;

export async function launchFirefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: WINDOW,
    timeout: STARTUP_MS,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout: STARTUP_MS }),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const WEBDRIVER_KEYS = { Enter: '\ue007', ArrowRight: '\ue014' };

/** Speaks plain WebDriver to WebKitGTK, on a display of its own. */
export async function launchWebKit(driverPath) {
  const home = mkdtempSync(join(tmpdir(), 'mazemunch-webkit-'));
  const screen = ['-screen', '0', `${WINDOW.width}x${WINDOW.height + 100}x24`];
  const xvfb = spawn('Xvfb', ['-displayfd', '1', ...screen], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(xvfb.stdout, 'data');
  const port = await freePort();
  // In a process group of its own, so that the browser goes with it.
  const driver = spawn(driverPath, [`--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { PATH: process.env.PATH, HOME: home, DISPLAY: `:${parseInt(display)}` },
  });
  async function close() {
    process.kill(-Number(driver.pid), 'SIGKILL');
    xvfb.kill();
    await once(xvfb, 'exit');
    rmSync(home, { recursive: true, maxRetries: 5 });
  }

  async function call(path, body) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  let session;
  try {
    await expect(() => call('status')).toPass({ timeout: STARTUP_MS });
    session = `session/${(await call('session', { capabilities: {} })).sessionId}`;
    await call(`${session}/window/rect`, { x: 0, y: 0, ...WINDOW });
  } catch (thrown) {
    await close();
    throw thrown;
  }

  const perform = (type, actions) =>
    call(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => call(`${session}/url`, { url }),
    evaluate: (script, ...args) =>
      call(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    click: (x, y) =>
      perform('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    press: (key) =>
      perform(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key })),
      ),
    close,
  };
}
