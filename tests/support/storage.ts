import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';

/** A browser profile with nothing stored in it. */
export function emptyStorage() {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
  vi.stubGlobal('indexedDB', new IDBFactory());
  localStorage.clear();
}

export function refuse() {
  throw new DOMException('Full', 'QuotaExceededError');
}

/** Makes that kind of database write fail until the result is restored. */
export const fillStorage = (method = 'put') =>
  vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(refuse);

/** The same for localStorage. */
export function fillLocalStorage() {
  const real = localStorage;
  const full = new Proxy(real, {
    get: (_, name) => (name === 'setItem' ? refuse : real[name]?.bind?.(real)),
  });
  vi.stubGlobal('localStorage', full);
  return { mockRestore: () => vi.stubGlobal('localStorage', real) };
}
