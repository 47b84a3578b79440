import type { Board } from '../game/engine/board';
import type { Marks } from '../game/engine/cellSet';
import { BITS_PER_WORD } from '../game/engine/pellets';
import { startGame } from '../game/engine/start';
import type { GameState } from '../game/engine/state';
import { HOLE, tileNow } from '../game/engine/tilesNow';
import { cellsWith } from '../game/level/census';
import { Tile, TILES } from '../game/level/tiles';

const HOLE_CHAR = 'O';

/** A game's tiles as text, with all that they depend on. It never changes, so games can share one. */
export interface Drawing extends Pick<GameState, 'pellets' | 'used' | 'switched' | 'treatsEaten'> {
  readonly rows: readonly string[];
}

function charAt(state: GameState, cell: number): string {
  const tile = tileNow(state, cell);
  return tile === HOLE ? HOLE_CHAR : TILES[tile].char;
}

const drawingOf = (
  { pellets, used, switched, treatsEaten }: GameState,
  rows: string[],
): Drawing => ({
  pellets,
  used,
  switched,
  treatsEaten,
  rows: Object.freeze(rows),
});

interface Opening {
  readonly drawing: Drawing;
  readonly gates: readonly number[];
}

const openings = new WeakMap<Board, Opening>();

function openingOf(board: Board): Opening {
  let opening = openings.get(board);
  if (opening) return opening;
  const { level } = board;
  const { width, height } = level;
  const start = startGame(level);
  const rows = Array.from({ length: height }, (_row, y) =>
    Array.from({ length: width }, (_, x) => charAt(start, y * width + x)).join(''),
  );
  const gates = [Tile.shutGate, Tile.openGate].flatMap((gate) => cellsWith(level, gate));
  openings.set(board, (opening = { drawing: drawingOf(start, rows), gates }));
  return opening;
}

/** Adds to `changed` each of some cells whose mark is not as it was. */
function addChanges(changed: number[], cells: readonly number[], was: Marks, now: Marks): void {
  if (now === was) return;
  for (let word = 0; word < now.length; word++)
    for (let bits = now[word] ^ was[word]; bits; bits &= bits - 1)
      changed.push(cells[word * BITS_PER_WORD + 31 - Math.clz32(bits & -bits)]);
}

/** Most steps change one cell or none, so only those are drawn again. */
export function redraw(state: GameState, last = openingOf(state.board).drawing): Drawing {
  const { board } = state;
  const changed = state.switched === last.switched ? [] : [...openingOf(board).gates];
  addChanges(changed, board.pelletCells, last.pellets, state.pellets);
  addChanges(changed, board.usables.cells, last.used, state.used);
  addChanges(changed, board.treats.cells, last.treatsEaten, state.treatsEaten);
  if (changed.length === 0) return last;
  const rows = [...last.rows];
  for (const cell of changed) {
    const x = board.columnOf[cell];
    const y = board.rowOf[cell];
    rows[y] = rows[y].slice(0, x) + charAt(state, cell) + rows[y].slice(x + 1);
  }
  return drawingOf(state, rows);
}
