import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium';

const PORT = Number(process.env.TEST_PORT ?? 8791);

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: { width: 1280, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
    serviceWorkers: 'block',
    actionTimeout: 15_000,
    launchOptions: launchOptions(),
  },
  webServer: { command: `node dist/cli/mazemunch.js --port ${PORT}`, port: PORT },
});
