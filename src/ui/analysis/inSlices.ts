import type { Work } from '../../game/work';

const SLICE_MS = 12;
const QUICK_MS = 100;

interface Options {
  readonly signal?: AbortSignal;
  /** Hears the sum of the work's counts at each pause, so never of work that fits in one slice. */
  onProgress?(this: void, share: number): void;
}

/** Lets the page paint and take input. A timer would wait a second in a background tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

/** Runs work on the page without blocking it. The first slice runs at once. */
export async function inSlices<T>(work: Work<T>, { signal, onProgress }: Options = {}): Promise<T> {
  for (let share = 0; ; await nextTask()) {
    signal?.throwIfAborted();
    const until = performance.now() + SLICE_MS;
    do {
      const piece = work.next();
      if (piece.done) return piece.value;
      share += piece.value;
    } while (performance.now() < until);
    onProgress?.(Math.min(share, 1));
  }
}

/** The result, if the work can be done here and now without the page seeming to stall. */
export function ifQuick<T>(work: Work<T>): T | undefined {
  for (const until = performance.now() + QUICK_MS; performance.now() < until;) {
    const piece = work.next();
    if (piece.done) return piece.value;
  }
  return undefined;
}
