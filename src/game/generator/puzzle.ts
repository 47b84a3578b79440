import { puzzleDepth } from '../difficulty/puzzle';
import { shuffled, type Chance } from '../engine/random';
import type { Size } from '../geometry';
import { blankGrid, type Draft } from '../level/draft';
import type { Grid } from '../level/grid';
import { validate } from '../level/levelMap';
import { Tile } from '../level/tiles';
import { winWithout } from '../matters/skipping';
import { limited, type Work } from '../work';
import { insideOf } from './cells';
import { isOpener, KITS, type Kit } from './kits';
import { searchPuzzle } from './puzzleSearch';
import { cropped, tidied, withTreat } from './puzzleTidy';
import { puzzleOf, type Goal } from './puzzleTrial';

const MOST_WORK = 50_000_000;
const WORK_PER_KIT = 12_000_000;
/** A tiny room has few puzzles, so it is given up sooner. */
const WORK_PER_CELL = 1_500_000;
/** Where puzzles come quickly, the least obvious of a few is kept. */
const CANDIDATES = 3;
const RIVAL_WORK = 6_000_000;
const PROOF_WORK = 1_000_000;

/** An empty room just big enough for the goal, since spare room makes a long walk and not a puzzle. */
function roomFor({ depth, kits }: Goal, most: Size, chance: Chance): Grid {
  const area = 14 + depth * 0.6 + 4 * kits.length + (kits.includes('ice') ? 10 : 0);
  let [across, down] = [3, 3];
  const [mostAcross, mostDown] = [most.width - 2, most.height - 2];
  while (across * down < area && (across < mostAcross || down < mostDown)) {
    if (across < mostAcross && (across < down + 2 || down === mostDown)) across++;
    else down++;
  }
  const room = blankGrid(across + 2, down + 2, Tile.wall);
  const [start, wayOut, ...rest] = shuffled(insideOf(room), chance);
  for (const cell of rest) room.cells[cell] = kits.includes('ice') ? Tile.ice : Tile.floor;
  room.cells[start] = Tile.player;
  room.cells[wayOut] = Tile.wayOut;
  return room;
}

/** Whether it draws no notice from the editor, and no win steps round a key, switch or portal. */
function* isSound(draft: Draft, { kits }: Goal): Work<boolean> {
  const { level, problems } = validate(draft);
  if (!level || problems.length > 0) return false;
  for (const kit of kits.filter(isOpener))
    if ((yield* winWithout(level, kit, { proof: PROOF_WORK })).answer !== 'needed') return false;
  return true;
}

function* search(size: Size, depth: number, chosen: readonly Kit[], chance: Chance): Work<Draft> {
  const kits = KITS.filter((kit) => chosen.includes(kit) && kit !== 'treat' && kit !== 'wayOut');
  const goal = { depth, kits };
  for (;;) {
    let grid = yield* searchPuzzle(goal, roomFor(goal, size, chance), chance);
    grid &&= yield* tidied(goal, grid);
    if (grid && chosen.includes('treat')) grid = yield* withTreat(goal, grid);
    const draft = grid && puzzleOf(cropped(grid));
    if (draft && (yield* isSound(draft, goal))) return draft;
  }
}

/** How far from obvious it is, by counts alone: hardness uses logarithms, which machines may round differently. */
function* wrongTurnsIn(draft: Draft): Work<number> {
  const { level } = validate(draft);
  const found = level && (yield* puzzleDepth(level));
  return found ? found.deadEnds * (1 + found.detours) : 0;
}

/** A puzzle of at most this size, whose shortest solution has `depth` steps and needs every gadget. */
export function* makePuzzle(
  size: Size,
  depth: number,
  kits: readonly Kit[],
  chance: Chance,
): Work<Draft | undefined> {
  const mostWork = Math.min(
    MOST_WORK + WORK_PER_KIT * new Set(kits).size,
    WORK_PER_CELL * (size.width - 2) * (size.height - 2),
  );
  let best: Draft | undefined;
  let mostWrongTurns = -1;
  for (let made = 0; made < CANDIDATES; made++) {
    const draft = yield* limited(search(size, depth, kits, chance), best ? RIVAL_WORK : mostWork);
    if (!draft) break;
    const wrongTurns = yield* wrongTurnsIn(draft);
    if (wrongTurns > mostWrongTurns) [best, mostWrongTurns] = [draft, wrongTurns];
  }
  return best;
}
