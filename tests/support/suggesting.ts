import { expect } from 'vitest';
import { playMoves } from '../../src/game/engine/replay';
import { startGame } from '../../src/game/engine/start';
import { suggest } from '../../src/game/suggest/suggest';
import { levelOf } from './mazes';

/** The last report, after checking what every suggestion promises. It stops once it has `enough`. */
export function suggested(wish, enough = Infinity) {
  let found = [];
  const work = suggest(wish, (best) => (found = best));
  while (found.length < enough && !work.next().done);
  const before = wish.draft;
  for (const { draft, changed, route } of found) {
    const end = playMoves(startGame(levelOf(draft)), route.moves);
    expect(end).toMatchObject({ status: 'won', deaths: 0, time: route.timeMs });
    expect(changed).toEqual(
      [...draft.cells.keys()].filter((at) => draft.cells[at] !== before.cells[at]),
    );
    expect({ ...draft, cells: before.cells, rules: before.rules }).toEqual(before);
  }
  return found;
}
