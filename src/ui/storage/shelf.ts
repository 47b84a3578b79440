import * as v from 'valibot';

/** Small records of one kind in localStorage, each under its own key so that tabs never clash. */
export class Shelf<T> {
  private readonly prefix: string;
  readonly schema: v.GenericSchema<unknown, T>;

  constructor(name: string, schema: v.GenericSchema<unknown, T>) {
    this.prefix = `mazemunch:${name}:`;
    this.schema = schema;
  }

  /** Undefined when it is absent or damaged, or storage is blocked. */
  get(key: string): T | undefined {
    return attempt(() =>
      v.parse(this.schema, JSON.parse(localStorage.getItem(this.prefix + key) ?? '')),
    );
  }

  /** Returns whether it was stored. */
  set(key: string, value: T): boolean {
    const write = () => {
      localStorage.setItem(this.prefix + key, JSON.stringify(value));
      return true;
    };
    return attempt(write) ?? false;
  }

  remove(key: string): void {
    attempt(() => localStorage.removeItem(this.prefix + key));
  }

  entries(): [key: string, value: T][] {
    return (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((name) => name.startsWith(this.prefix))
      .map((name) => name.slice(this.prefix.length))
      .flatMap((key): [string, T][] => {
        const value = this.get(key);
        return value === undefined ? [] : [[key, value]];
      });
  }
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Unlike `randomUUID`, this works on pages served without HTTPS. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
