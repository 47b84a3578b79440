import { randomBelow, type Chance } from '../engine/random';

export const pick = <T>(items: readonly T[], chance: Chance): T =>
  items[randomBelow(chance, items.length)];
