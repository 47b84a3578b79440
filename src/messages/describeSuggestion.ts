import { Tile, TILES } from '../game/level/tiles';
import type { CellChange, Measure, Suggestion } from '../game/suggest/suggestion';
import { describeTime } from './describeTime';
import type { Messages } from './types';

type Words = Pick<Messages, 'game' | 'suggestions'>;

function describeCells({ game, suggestions }: Words, cells: readonly CellChange[]): string {
  const nameOf = (tile: Tile) => game.tiles[TILES[tile].name];
  if (cells.length > 2) return suggestions.cells(cells.length);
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
    case 'finished':
      return t.suggestions.finished(changed.length);
  }
}
