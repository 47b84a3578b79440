import type { CommonTileName, Gadget, TileLoss } from '../level/tiles';

/** How many pellets and ghosts are cut off from the player by closing a way. */
export interface CutOff {
  pellets: number;
  ghosts: number;
}

/** Everything that an export may fail to hold, with the facts that its phrase needs. */
export interface LossFacts {
  name: object;
  author: object;
  colour: object;
  note: object;
  winNote: object;
  rules: object;
  run: object;
  /** Tiles of one kind, and what they were written as. */
  tiles: { kind: TileLoss | Gadget | 'power' | 'floor'; as: readonly CommonTileName[] };
  players: object;
  'plain-pellets': object;
  tunnels: CutOff;
  portals: CutOff;
  'open-edges': { width: number; height: number; tooBig: boolean };
  'closed-edges': object;
  margin: object;
  'stuck-ghosts': { count: number };
  size: { side: number };
}

export type Loss = { [Code in keyof LossFacts]: LossFacts[Code] & { code: Code } }[keyof LossFacts];
