import { NONE } from '../../game/geometry';
import { TILES, type Walker } from '../../game/level/tiles';

export const stops = (tile: number, walker: Walker): boolean => TILES[tile].stops.includes(walker);

/**
 * The cells that a graph's exits, or its entries, lead to from `seed`, along the links that `admits`
 * accepts. Unlike a distance map it costs only as much as it finds, so it can be run for every room.
 */
export function flood(
  links: Int32Array,
  seed: number,
  admits = (_link: number) => true,
): Set<number> {
  const found = new Set([seed]);
  for (const cell of found) {
    for (let link = cell * 4; link < cell * 4 + 4; link++)
      if (links[link] !== NONE && admits(link)) found.add(links[link]);
  }
  return found;
}
