import { Tile, TILES } from '../game/level/tiles';
import {
  countRemodels,
  type CellChange,
  type Measure,
  type Suggestion,
} from '../game/suggest/suggestion';
import { describeTime } from './describeTime';
import type { Messages } from './types';

type Words = Pick<Messages, 'game' | 'suggestions'>;

/** Of two tiles that swap places, whether the first is the thing that moves and the second the ground. */
const movesOver = (tile: Tile, other: Tile) =>
  other === Tile.floor || (other === Tile.pellet && tile !== Tile.floor);

function describeCells({ game, suggestions }: Words, cells: readonly CellChange[]): string {
  const nameOf = (tile: Tile) => game.tiles[TILES[tile].name];
  const counts = countRemodels(cells);
  const [first, second] = cells;
  if (cells.length === 2 && first.from === second.to && first.to === second.from) {
    const [left, taken] = movesOver(first.from, first.to) ? [first, second] : [second, first];
    return suggestions.move(nameOf(left.from), left.at, taken.at);
  }
  const isTwoOfAKind = counts.other === 0 && Object.values(counts).includes(2);
  if (cells.length > 2 || isTwoOfAKind) return suggestions.remodel(counts);
  return game.sentences(
    cells.map(({ at, from, to }) => {
      if (to === Tile.floor) return suggestions.remove(nameOf(from), at);
      if (from === Tile.floor) return suggestions.put(nameOf(to), at);
      return suggestions.replace(nameOf(from), nameOf(to), at);
    }),
  );
}

function describeMeasure({ suggestions }: Words, { code, before, after }: Measure): string {
  if (code === 'steps') return suggestions.steps(before, after);
  return suggestions.hardness(Math.round(before * 100), Math.round(after * 100));
}

export function describeSuggestion(t: Words, { change, changed, draft }: Suggestion): string {
  switch (change.code) {
    case 'cells':
      return t.game.sentences([
        describeCells(t, change.cells),
        change.measure && describeMeasure(t, change.measure),
      ]);
    case 'slower-ghosts':
      return t.suggestions.slowerGhosts(change.percent);
    case 'longer-limit':
      return t.suggestions.longerLimit(describeTime(t, draft.rules, draft.rules.timeLimitMs));
    case 'tunnels':
      return t.suggestions.tunnels;
    case 'finished':
      return t.suggestions.finished(changed.length);
  }
}
