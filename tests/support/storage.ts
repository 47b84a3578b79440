import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';

/** A browser profile with nothing stored in it. */
export function emptyStorage() {
  vi.restoreAllMocks();
  vi.stubGlobal('indexedDB', new IDBFactory());
  localStorage.clear();
}

/** Makes every database write fail until the result is restored. */
export const fillStorage = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
