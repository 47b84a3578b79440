import { flood } from '../../game/flood';
import { NONE } from '../../game/geometry';
import { TILES, type Walker } from '../../game/level/tiles';

export const stops = (tile: number, walker: Walker): boolean => TILES[tile].stops.includes(walker);

/** The cells that a graph's exits, or its entries, lead to from `seed`, along the links that `admits` accepts. */
export const reachedFrom = (links: Int32Array, seed: number, admits = (_link: number) => true) =>
  flood([seed], (cell) => {
    const onward: number[] = [];
    for (let link = cell * 4; link < cell * 4 + 4; link++)
      if (links[link] !== NONE && admits(link)) onward.push(links[link]);
    return onward;
  });
