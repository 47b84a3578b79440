/** Anything that carries its own chance. One 32-bit number, so a game state stays cheap to copy. */
export interface Chance {
  random: number;
}

/** A whole number from 0 up to `bound`, by Mulberry32. Replays depend on this exact sequence. */
export function randomBelow(chance: Chance, bound: number): number {
  let mixed = (chance.random = (chance.random + 0x6d2b79f5) | 0);
  mixed = Math.imul(mixed ^ (mixed >>> 15), mixed | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) % bound;
}

export function shuffled<T>(items: Iterable<T>, chance: Chance): T[] {
  const values = [...items];
  for (let at = values.length - 1; at > 0; at--) {
    const other = randomBelow(chance, at + 1);
    [values[at], values[other]] = [values[other], values[at]];
  }
  return values;
}
