/**
 * Runs in the page. Writes then fail as `window.faults` says: `database` and `local` are each the
 * chance of a failure, and `aborts` makes a database write fail late, as a full disk does.
 */
function injectFaults(initial) {
  window.faults = JSON.parse(window.name || JSON.stringify(initial));
  let random = 1;
  const fails = (chance = 0) => (random = (random * 48_271) % 0x7fffffff) / 0x7fffffff < chance;
  const refusal = () => new DOMException('Full', 'QuotaExceededError');
  for (const name of ['put', 'add']) {
    const write = IDBObjectStore.prototype[name];
    IDBObjectStore.prototype[name] = function (...values) {
      const failing = fails(window.faults.database);
      if (failing && !window.faults.aborts) throw refusal();
      const request = write.apply(this, values);
      if (failing) request.addEventListener('success', () => this.transaction.abort());
      return request;
    };
  }
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (...values) {
    if (fails(window.faults.local)) throw refusal();
    setItem.apply(this, values);
  };
}

export const withFaults = (target, faults = {}) => target.addInitScript(injectFaults, faults);

/** They outlast a reload. */
export const setFaults = (page, faults) =>
  page.evaluate((given) => (window.name = JSON.stringify((window.faults = given))), faults);

export const SOME_FAULTS = [
  {},
  {},
  {},
  { database: 1 },
  { database: 1, aborts: true },
  { local: 1 },
  { database: 1, local: 1 },
  { database: 0.5, local: 0.5, aborts: true },
];

export function blockStorage(names) {
  for (const name of names) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  }
}
