import { Tile, TILES } from '../game/level/tiles';
import {
  REMODELS,
  remodelOf,
  type CellChange,
  type Measure,
  type Suggestion,
} from '../game/suggest/suggestion';
import { describeTime } from './describeTime';
import type { Messages } from './types';

type Words = Pick<Messages, 'game' | 'suggestions'>;

function describeCells({ game, suggestions }: Words, cells: readonly CellChange[]): string {
  const nameOf = (tile: Tile) => game.tiles[TILES[tile].name];
  const [first, second] = cells;
  const isMove = cells.length === 2 && first.from === second.to && first.to === second.from;
  if (isMove) {
    const isOntoFirst =
      first.from === Tile.floor || (first.from === Tile.pellet && first.to !== Tile.floor);
    const [left, taken] = isOntoFirst ? [second, first] : [first, second];
    return suggestions.move(nameOf(left.from), left.at, taken.at);
  }
  if (cells.length > 2) {
    const counts = REMODELS.map((kind) => [
      kind,
      cells.filter((c) => remodelOf(c) === kind).length,
    ]);
    return suggestions.remodel(Object.fromEntries(counts));
  }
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
