import which from 'which';

const onPath = (name: string) => which.sync(name, { nothrow: true }) ?? undefined;

export const findFirefox = (): string | undefined =>
  process.env.FIREFOX_PATH || onPath('firefox-esr') || onPath('firefox');

/** WebKitGTK has no headless mode, so its driver counts only with Xvfb to run it under. */
export const findWebKitDriver = (): string | undefined =>
  onPath('Xvfb') && onPath('WebKitWebDriver');
