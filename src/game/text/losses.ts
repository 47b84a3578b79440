import type { CommonTileName, TileLoss } from '../level/tiles';

/** Everything that an export may fail to hold, with the facts that its phrase needs. */
export interface LossFacts {
  name: object;
  author: object;
  rules: object;
  run: object;
  /** Tiles of one kind, and what they were written as. */
  tiles: { kind: TileLoss | 'power' | 'floor'; as: readonly CommonTileName[] };
  players: object;
  'plain-pellets': object;
  /** How many pellets and ghosts closing them cuts off from the player. */
  tunnels: { pellets: number; ghosts: number };
  'open-edges': { width: number; height: number; tooBig: boolean };
  'closed-edges': object;
  margin: object;
  'stuck-ghosts': { count: number };
  size: { side: number };
}

export type Loss = { [Code in keyof LossFacts]: LossFacts[Code] & { code: Code } }[keyof LossFacts];
