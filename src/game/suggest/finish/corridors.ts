import type { Chance } from '../../engine/random';
import { cellsIn } from '../../regions';
import type { Work } from '../../work';
import { joinParts, passThroughStops } from './join';
import { chooseLines, crossingsOf, stretchesOf, type Spacing } from './lines';
import { Plan } from './plan';
import type { Sketch } from './sketch';
import { pieceAt, SPECK, touchesBorder, weldLabyrinth, weldPieces } from './weld';

export interface Style {
  readonly spacing: Spacing;
  /** The most cells in a piece of wall. */
  readonly piece: number;
}

export const BLOCKS: Style = { spacing: { 2: 6, 3: 0, 4: 2, 5: 7 }, piece: 24 };
export const STROKES: Style = { spacing: { 2: 0, 3: 3.5 }, piece: 11 };

/** Cuts a grid of corridors that lines up with the drawing, and then walls some of them up. */
export function* layCorridors(sketch: Sketch, style: Style, chance: Chance): Work<Plan> {
  const plan = new Plan(sketch);
  const xs = chooseLines(plan, 0, style.spacing, chance);
  const ys = chooseLines(plan, 1, style.spacing, chance);
  const stretches = stretchesOf(plan, xs, ys).map((cells) => cells.filter(plan.isFree));
  // What cannot be dug whole is dug as far as the corridor that is in its way.
  for (const cells of [...stretches, ...stretches.flat().map((cell) => [cell])]) {
    plan.dig(cells);
    plan.dig(cells.map(plan.mirror).filter(plan.isFree));
  }
  yield plan.open.length;
  plan.prune();
  passThroughStops(plan);
  joinParts(plan, chance);
  yield plan.open.length;
  if (sketch.draft.rules.clock === 'turns')
    yield* weldLabyrinth(plan, chance, crossingsOf(plan, xs, ys));
  else yield* weldPieces(plan, chance, style.piece);
  return plan;
}

/** Counts what spoils the look: specks, slabs, wide corridors, dead ends, and walls that meet at a corner. */
export function blemishes(plan: Plan): number {
  const { open, sketch } = plan;
  const { width } = sketch.draft;
  let count = 0;
  for (const cell of cellsIn(sketch.draft, sketch.area)) {
    const [here, right, below, across] = [0, 1, width, width + 1].map((by) => open[cell + by]);
    if (plan.isWide(cell)) count += 2;
    if (here === across && right === below && here !== right) count += 4;
    if (here) {
      if (plan.exits(cell).length < 2) count += 3;
    } else if (plan.isFree(cell)) {
      const piece = pieceAt(plan, cell, SPECK);
      if (piece.size <= SPECK) count += (touchesBorder(plan, piece) ? 1 : 6) / piece.size;
      const isSlab = [-width, 0, width].every(
        (row) => !open[cell + row - 1] && !open[cell + row] && !open[cell + row + 1],
      );
      if (isSlab) count += 0.4;
    }
  }
  return count;
}
