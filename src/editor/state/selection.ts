import type { Draft, Grid } from '../../game/level/draft';
import { Tile } from '../../game/level/tiles';
import type { Region } from '../../ui/board/paintMaze';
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

/** Flips or turns the selection about its middle. */
export function transform(
  draft: Draft,
  selection: Selection,
  change: (piece: Grid) => Grid,
): Outcome {
  const { piece, under } = lift(draft, selection);
  const changed = change(piece);
  const { left, top } = selection.region;
  return float(
    under,
    changed,
    left + Math.trunc((piece.width - changed.width) / 2),
    top + Math.trunc((piece.height - changed.height) / 2),
  );
}
