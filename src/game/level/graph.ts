import { DX, DY, NONE, reverseOf } from '../geometry';
import { twinsOf } from './census';
import { adjacent, type Terrain } from './edges';
import { isPortal, Tile, TILES, type Walker } from './tiles';

/**
 * Every step that could be taken at some point in a game. It is hopeful, so what it calls out of
 * reach truly is; and directed, so the way to a cell may differ from the way back.
 */
export class Graph {
  /** At `cell * 4 + direction`: where that step leads, or NONE. */
  readonly exits: Int32Array;
  private reverse: Int32Array | undefined;
  private wayBits: Uint8Array | undefined;

  constructor(exits: Int32Array) {
    this.exits = exits;
  }

  /** For each cell, a bit for each direction that has an exit. */
  get ways(): Uint8Array {
    if (this.wayBits) return this.wayBits;
    const { exits } = this;
    const ways = new Uint8Array(exits.length / 4);
    for (let exit = 0; exit < exits.length; exit++)
      if (exits[exit] !== NONE) ways[exit >> 2] |= 1 << (exit & 3);
    return (this.wayBits = ways);
  }

  /** At `cell * 4 + direction`: the cell from which a step that way leads here, or NONE. */
  get entries(): Int32Array {
    if (this.reverse) return this.reverse;
    const { exits } = this;
    const entries = new Int32Array(exits.length).fill(NONE);
    for (let exit = 0; exit < exits.length; exit++)
      if (exits[exit] !== NONE) entries[exits[exit] * 4 + (exit & 3)] = exit >> 2;
    return (this.reverse = entries);
  }
}

export function graphOf(terrain: Terrain, walker: Walker): Graph {
  const { cells, width, height } = terrain;
  const mindsBarriers = walker !== 'eyes';
  const neverOn = Uint8Array.from(TILES, (tile) => +tile.stops.includes(walker));
  const stops = Uint8Array.from(
    TILES,
    ({ tile, openedBy }) =>
      +(
        neverOn[tile] === 1 ||
        (mindsBarriers && openedBy !== undefined && !cells.includes(Tile[openedBy]))
      ),
  );
  const against = Int8Array.from(TILES, ({ oneWay }) =>
    mindsBarriers && oneWay !== undefined ? reverseOf(oneWay) : NONE,
  );
  const twins = twinsOf(terrain);
  const offsets = DX.map((dx, direction) => dx + DY[direction] * width);
  const exits = new Int32Array(cells.length * 4).fill(NONE);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      // A ghost may come out of its house onto a barrier, and must be able to leave it.
      if (neverOn[cells[cell]]) continue;
      const onEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
      for (let direction = 0; direction < 4; direction++) {
        const next = onEdge ? adjacent(terrain, cell, direction) : cell + offsets[direction];
        if (next === NONE || stops[cells[next]]) continue;
        if (against[cells[cell]] === direction || against[cells[next]] === direction) continue;
        exits[cell * 4 + direction] = isPortal(cells[next]) ? (twins.get(next) ?? next) : next;
      }
    }
  }
  return new Graph(exits);
}

function spread(links: Int32Array, seeds: Iterable<number>): Int32Array {
  const distances = new Int32Array(links.length / 4).fill(NONE);
  const queue = new Int32Array(distances.length);
  let end = 0;
  for (const seed of seeds) {
    distances[seed] = 0;
    queue[end++] = seed;
  }
  for (let head = 0; head < end; head++) {
    const cell = queue[head];
    for (let link = cell * 4; link < cell * 4 + 4; link++) {
      const next = links[link];
      if (next === NONE || distances[next] !== NONE) continue;
      distances[next] = distances[cell] + 1;
      queue[end++] = next;
    }
  }
  return distances;
}

/** Steps from the nearest source to each cell, or NONE where there is no way. */
export const distancesFrom = (graph: Graph, sources: Iterable<number>): Int32Array =>
  spread(graph.exits, sources);

/** Steps from each cell to the nearest goal, or NONE where there is no way. */
export const distancesTo = (graph: Graph, goals: Iterable<number>): Int32Array =>
  spread(graph.entries, goals);
