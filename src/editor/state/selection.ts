import { clamp, contains, pointOf, wholeOf, type Region } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import type { Grid } from '../../game/level/grid';
import { isPortal, Tile } from '../../game/level/tiles';
import { shifted } from '../../game/regions';
import type { Messages } from '../../messages/types';
import { actorsLost, tilesOutside } from '../edits/losses';
import { paint } from '../edits/paint';
import { pieceOf, stamp } from '../edits/pieces';
import { rectangleCells } from '../edits/shapes';

export interface Selection {
  readonly region: Region;
  /** Once moved, turned or pasted it floats: what it covers comes back when it moves on. */
  readonly floating?: { readonly piece: Grid; readonly under: Draft };
}

/** What an edit leaves: the maze, and what is selected in it. */
export interface Outcome {
  readonly draft: Draft;
  readonly selection?: Selection;
  /** What it did that may not have been meant. This is shown, with a way to undo it. */
  readonly warning?: string;
  /** It did nothing, since every portal number is in use. */
  readonly lacksPortals?: boolean;
  /** The way that the Arrow brush points afterwards. */
  readonly arrow?: Tile;
}

export function lift(draft: Draft, { region, floating }: Selection): { piece: Grid; under: Draft } {
  return (
    floating ?? {
      piece: pieceOf(draft, region),
      under: paint(draft, rectangleCells(draft, region, true), Tile.floor),
    }
  );
}

export function float(under: Draft, piece: Grid, left: number, top: number): Outcome {
  const region = { left, top, right: left + piece.width, bottom: top + piece.height };
  return {
    draft: stamp(under, piece, left, top),
    selection: { region, floating: { piece, under } },
  };
}

export function move(draft: Draft, selection: Selection, dx: number, dy: number): Outcome {
  const { piece, under } = lift(draft, selection);
  return float(under, piece, selection.region.left + dx, selection.region.top + dy);
}

/** Flips or turns the selection about its middle, and slides it back inside the maze if it can. */
export function transform(
  draft: Draft,
  selection: Selection,
  change: (piece: Grid) => Grid,
): Outcome {
  const { piece, under } = lift(draft, selection);
  const changed = change(piece);
  const { left, top } = selection.region;
  const place = (at: number, side: 'width' | 'height') => {
    const spare = under[side] - changed[side];
    const centred = at + Math.trunc((piece[side] - changed[side]) / 2);
    return changed[side] === piece[side]
      ? at
      : clamp(centred, Math.min(0, spare), Math.max(0, spare));
  };
  return float(under, changed, place(left, 'width'), place(top, 'height'));
}

/** What will be lost if a floating selection is left where it is. */
export function floatingWarnings(
  t: Messages,
  { draft, selection }: Outcome,
): (string | false | undefined)[] {
  if (!selection?.floating) return [];
  const { region, floating } = selection;
  const { piece, under } = floating;
  const isCovered = (cell: number) => contains(region, pointOf(under, cell));
  const mazeOnPiece = shifted(wholeOf(draft), -region.left, -region.top);
  const overhang = tilesOutside(piece, mazeOnPiece);
  const inside = pieceOf(draft, region).cells;
  const unnumbered = piece.cells.some(
    (tile, cell) =>
      isPortal(tile) && !isPortal(inside[cell]) && contains(mazeOnPiece, pointOf(piece, cell)),
  );
  const covered = actorsLost(under, draft, isCovered);
  const [was, is] = [under, draft].map(({ cells }) => cells.indexOf(Tile.player));
  const { remarks } = t.editor;
  return [
    overhang > 0 && remarks.overhangs(overhang),
    unnumbered && remarks.portalsLeftOut,
    covered && remarks.covers(covered),
    was >= 0 && is >= 0 && was !== is && remarks.playerMoved,
  ];
}
