import { execSync } from 'node:child_process';
import which from 'which';
import { findChromium } from './chromium';
import { findFirefox, findWebKitDriver } from './otherBrowsers';

const BROWSERS = [
  { name: 'Chromium', find: findChromium, packages: 'chromium' },
  { name: 'Firefox', find: findFirefox, packages: 'firefox-esr' },
  { name: 'WebKit', find: findWebKitDriver, packages: 'webkit2gtk-driver xvfb' },
];

const run = (command: string) =>
  execSync(command, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });

const missing = BROWSERS.filter(({ find }) => !find());
const canUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
if (canUseApt && missing.length > 0) {
  const packages = missing.map(({ packages }) => packages).join(' ');
  run(`apt-get update && apt-get install -y ${packages} fonts-dejavu-core`);
} else if (!findChromium()) run('playwright install chromium');

for (const { name, find } of BROWSERS) console.log(`${name}: ${find() ?? 'not installed'}`);
