import { randomBelow } from '../engine/random';
import { wholeOf, type Region } from '../geometry';
import { Tile } from '../level/tiles';
import { inset, regionBetween } from '../regions';
import { middleRing, paint, type Carver } from './carving';
import { mirrorOf } from './cells';
import { corridorLines, Lattice, mirroredLines } from './lattice';

export const STYLES = ['arcade', 'rings', 'rooms'] as const;
export type Style = (typeof STYLES)[number];

/** One-cell corridors round blocks. */
const arcade: Carver = (grid, { house, tunnels }, chance) => {
  const xs = mirroredLines(grid.width, chance);
  const ys = corridorLines(grid.height, chance);
  const lattice = new Lattice(xs.length - 1, ys.length - 1);
  // The house takes three blocks by two in the middle, or the ring would have nothing to enclose.
  const middle = (lattice.columns - 1) / 2;
  const row = Math.floor((lattice.rows - 2) / 2);
  if (house) lattice.reserve(middle - 1, row, middle + 1, row + 1);
  lattice.weld(chance);
  ys.forEach((top, y) =>
    xs.forEach((left, x) => {
      if (lattice.isOpen(x, y, false))
        paint(grid, regionBetween([left, top], [xs[x + 1], top]), Tile.pellet);
      if (lattice.isOpen(x, y, true))
        paint(grid, regionBetween([left, top], [left, ys[y + 1]]), Tile.pellet);
    }),
  );
  const shares = tunnels && grid.height >= 28 && randomBelow(chance, 2) ? [0.3, 0.7] : [0.5];
  return {
    ring: regionBetween([xs[middle - 1], ys[row]], [xs[middle + 2], ys[row + 2]]),
    tunnelRows: shares.map((share) => ys[Math.round(share * lattice.rows)]),
  };
};

const SPOKE_GAP = 9;

/** One loop inside another, joined by short spokes. */
const rings: Carver = (grid, { house }, chance) => {
  const { width, height, cells } = grid;
  const ring = middleRing(grid);
  const fits = ({ left, top, right, bottom }: Region) =>
    house ? left + 2 <= ring.left && top + 2 <= ring.top : right - left > 2 && bottom - top > 2;
  const loops: Region[] = [];
  const outermost = inset(wholeOf(grid), 1);
  for (let loop = outermost; fits(loop); loop = inset(loop, Math.min(width, height) < 26 ? 2 : 3))
    loops.push(loop);
  if (house) loops.push(ring);

  const dig = (from: number, by: number) => {
    for (let cell = from + by; cells[cell] === Tile.wall; cell += by)
      cells[cell] = cells[mirrorOf(grid, cell)] = Tile.pellet;
  };
  /** Places along a side, never two together, nor at its far end. */
  const spokesAlong = (first: number, last: number) => {
    const count = Math.max(1, Math.round((last - first) / SPOKE_GAP));
    const share = Math.floor((last - first) / count);
    return Array.from(
      { length: count },
      (_, at) => first + at * share + randomBelow(chance, Math.max(1, share - 1)),
    );
  };
  for (const loop of loops) {
    const { left, top } = loop;
    const lastRow = loop.bottom - 1;
    paint(grid, loop, Tile.pellet);
    paint(grid, inset(loop, 1), Tile.wall);
    if (loop === outermost) continue;
    for (const x of spokesAlong(left, width >> 1)) dig(top * width + x, -width);
    for (const x of spokesAlong(left, width >> 1)) dig(lastRow * width + x, width);
    for (const y of spokesAlong(top + 1, lastRow)) dig(y * width + left, -1);
  }
  return { ring, tunnelRows: [height >> 1] };
};

const ROOM_PITCH = 7;

/** Where walls divide a side into rooms, borders included, the same from either end. */
function partitions(length: number): number[] {
  let count = Math.max(2, Math.round((length - 1) / ROOM_PITCH));
  // A wall down the very middle needs an odd length.
  if (length % 2 === 0 && count % 2 === 0) count += length < 14 || count > 2 ? -1 : 1;
  const near = (at: number) => Math.round((at * (length - 1)) / count);
  return Array.from({ length: count + 1 }, (_, at) =>
    2 * at <= count ? near(at) : length - 1 - near(count - at),
  );
}

/** Open halls with a doorway in every wall, and pellets round their edges. */
const rooms: Carver = (grid, _, chance) => {
  const { width, height, cells } = grid;
  const [xs, ys] = [partitions(width), partitions(height)];
  const between = (first: number, last: number) =>
    first + 1 + randomBelow(chance, last - first - 1);
  const open = (cell: number) => (cells[cell] = cells[mirrorOf(grid, cell)] = Tile.pellet);
  for (let row = 1; row < ys.length; row++) {
    for (let column = 1; 2 * xs[column - 1] < width - 1; column++) {
      const [west, north, east, south] = [xs[column - 1], ys[row - 1], xs[column], ys[row]];
      const walls = regionBetween([west, north], [east, south]);
      const twin = { ...walls, left: width - walls.right, right: width - walls.left };
      const pillarInset = 2 + randomBelow(chance, 3);
      for (const room of [walls, twin]) {
        paint(grid, inset(room, 1), Tile.pellet);
        paint(grid, inset(room, 2), Tile.floor);
        paint(grid, inset(room, pillarInset), Tile.wall);
      }
      if (column > 1) open(between(north, south) * width + west);
      if (2 * east === width - 1) open(between(north, south) * width + east);
      if (row > 1) open(north * width + between(west, east));
    }
  }
  return { ring: middleRing(grid), tunnelRows: [ys[(ys.length - 1) >> 1] + 2] };
};

/** The daily chases are drawn by these, so they must not change. */
export const CARVERS: Readonly<Record<Style, Carver>> = { arcade, rings, rooms };
