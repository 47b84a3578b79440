import { randomBelow, type Chance } from '../../engine/random';
import { cellAt, pointOf } from '../../geometry';
import { cellsIn } from '../../regions';
import type { Axis } from './cells';
import type { Plan } from './plan';

/** What it costs for corridors to be so many cells apart. */
export type Spacing = Readonly<Record<number, number>>;

/** How well each column or row suits a corridor: it continues those there are, and crowds none. */
function meritsOf({ sketch, open, isFree }: Plan, axis: Axis): number[] {
  const { draft, area, stops } = sketch;
  const [across, along] = axis ? [draft.width, 1] : [1, draft.width];
  const merits = Array.from({ length: axis ? draft.height : draft.width }, () => 0);
  for (const cell of cellsIn(draft, area)) {
    const line = pointOf(draft, cell)[axis];
    const runs = (at: number) => open[at] && open[at + along];
    if (runs(cell)) merits[line] += 0.5;
    else if (isFree(cell) && (runs(cell - across) || runs(cell + across))) merits[line] -= 0.7;
  }
  for (const stop of stops) merits[pointOf(draft, stop)[axis]] += 2;
  return merits;
}

/** The columns or rows that corridors run along, from one side of the area to the other. */
export function chooseLines(plan: Plan, axis: Axis, spacing: Spacing, chance: Chance): number[] {
  const { area } = plan.sketch;
  const [first, last] = axis ? [area.top, area.bottom - 1] : [area.left, area.right - 1];
  const merits = meritsOf(plan, axis);
  const mirrored = axis === plan.sketch.axis;
  const image = (line: number) => first + last - line;
  const end = mirrored ? (first + last) >> 1 : last;
  const best = new Map([[first, { worth: 0, lines: [first] }]]);
  for (let line = first + 1; line <= end; line++) {
    const merit = mirrored ? (merits[line] + merits[image(line)]) / 2 : merits[line];
    const luck = randomBelow(chance, 100) / 25 - 2;
    for (const [gap, cost] of Object.entries(spacing)) {
      const before = best.get(line - Number(gap));
      const worth = (before?.worth ?? -Infinity) + merit + luck - cost;
      if (before && worth > (best.get(line)?.worth ?? -Infinity))
        best.set(line, { worth, lines: [...before.lines, line] });
    }
  }
  if (!mirrored) return best.get(last)?.lines ?? [first, last];
  const [half] = [...best]
    .map(([line, { worth, lines }]) => {
      const gap = image(line) - line;
      return { lines, worth: worth - (gap === 0 ? 0 : (spacing[gap] ?? Infinity) / 2) };
    })
    .sort((a, b) => b.worth - a.worth);
  return [...new Set([...half.lines, ...half.lines.map(image).reverse()])];
}

/** The cells from each crossing to the next, both included. */
export function stretchesOf({ sketch }: Plan, xs: number[], ys: number[]): number[][] {
  const between = (left: number, top: number, x: number, y: number) =>
    cellsIn(sketch.draft, { left, top, right: x + 1, bottom: y + 1 });
  return ys.flatMap((y, row) =>
    xs.flatMap((x, column) => [
      column > 0 ? between(xs[column - 1], y, x, y) : [],
      row > 0 ? between(x, ys[row - 1], x, y) : [],
    ]),
  );
}

export const crossingsOf = ({ sketch }: Plan, xs: number[], ys: number[]): Set<number> =>
  new Set(ys.flatMap((y) => xs.map((x) => cellAt(sketch.draft, [x, y]))));
