import { earlyMessages } from '../language/earlyMessages';
import { toast } from '../widgets/toasts';

const DOWNLOAD_WAIT_MS = 20_000;
const TAKEOVER_WAIT_MS = 3000;

/** Resolves to false if the worker fails, or takes too long, on its way to that state. */
const reaches = (worker: ServiceWorker, state: ServiceWorkerState, withinMs: number) =>
  new Promise<boolean>((resolve) => {
    const check = () =>
      [state, 'redundant'].includes(worker.state) && resolve(worker.state === state);
    worker.addEventListener('statechange', check);
    setTimeout(resolve, withinMs, false);
    check();
  });

/** The new worker deletes the old version's files, which other tabs may have yet to load. */
async function keepOutgoingFiles({ scope }: ServiceWorkerRegistration): Promise<void> {
  const keptName = `mazemunch-outgoing-${scope}`;
  await caches.delete(keptName);
  const names = (await caches.keys()).filter((name) => name.endsWith(scope));
  const kept = await caches.open(keptName);
  for (const name of names) {
    const cache = await caches.open(name);
    const copy = async (request: Request) => {
      const response = await cache.match(request);
      if (response) await kept.put(request, response);
    };
    await Promise.all((await cache.keys()).map(copy));
  }
}

/** Resolves to whether a new version took over. Open tabs go on with the one that they have. */
async function takeWaitingUpdate(): Promise<boolean> {
  const registration = await navigator.serviceWorker.getRegistration();
  const worker = registration?.waiting;
  if (!worker) return false;
  await keepOutgoingFiles(registration);
  worker.postMessage({ type: 'SKIP_WAITING' });
  return reaches(worker, 'activated', TAKEOVER_WAIT_MS);
}

async function downloadUpdate(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update();
  if (registration?.installing)
    await reaches(registration.installing, 'installed', DOWNLOAD_WAIT_MS);
}

/** Reloads into the newest version, or into this one if there is no other to be had. */
export function reloadWithUpdate(): void {
  const address = location.href;
  toast(earlyMessages().shell.lookingForUpdate);
  void Promise.race([downloadUpdate(), new Promise((done) => setTimeout(done, DOWNLOAD_WAIT_MS))])
    .then(takeWaitingUpdate, takeWaitingUpdate)
    .catch(() => false)
    // Whoever gave up waiting may be in the middle of something else by now.
    .then(() => location.href === address && location.reload());
}

/** The browser's own reload leaves an update waiting. Resolves to whether it is being reloaded into. */
export async function updateIfReloaded(): Promise<boolean> {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const updated = visit?.type === 'reload' && (await takeWaitingUpdate().catch(() => false));
  if (updated) location.reload();
  return updated;
}
