import { execSync } from 'node:child_process';
import which from 'which';
import { findChromium } from './chromium';

const run = (command: string) => execSync(command, { stdio: 'inherit' });

if (!findChromium()) {
  const canUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
  run(
    canUseApt
      ? 'apt-get update && apt-get install -y chromium fonts-dejavu-core'
      : 'playwright install chromium',
  );
}
console.log(`Using Chromium at ${findChromium()}`);
