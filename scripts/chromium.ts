import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome'];

/** The CHROMIUM_PATH setting, then PATH, then a copy that Playwright has installed. */
export function findChromium(): string | undefined {
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  return process.env.CHROMIUM_PATH || onPath || [chromium.executablePath()].find(existsSync);
}

export const launchOptions = () => ({ executablePath: findChromium(), args: ['--disable-gpu'] });
