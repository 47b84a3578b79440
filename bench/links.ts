import { Bot } from '../src/game/difficulty/bot';
import { playOut, type Player } from '../src/game/difficulty/go';
import { randomSkill } from '../src/game/difficulty/skill';
import { moveOfKey, playMoves } from '../src/game/engine/replay';
import { startGame } from '../src/game/engine/start';
import { cellsWith } from '../src/game/level/census';
import type { Draft } from '../src/game/level/draft';
import { Tile } from '../src/game/level/tiles';
import { tidyMoves } from '../src/game/link/runCode';
import { writeCode } from '../src/game/link/writeCode';
import { finish } from '../src/game/work';
import { blocks, crowdedLevel } from './blocks';
import { compareLengths, isFullSize } from './codeLengths';
import { draftOfText, draftsIn, sprinkled } from './gadgetMazes';
import { madeMaze, SEED } from './madeMazes';
import { realMazes } from './realMazes';
import { figure, medianMs } from './report';
import cases from '../tests/fixtures/gadget-cases.json' with { type: 'json' };

/** Codes for winning runs by bots, which dither and lose lives as people do. */
function challengeLengths() {
  const level = madeMaze(28, 31, 4);
  const chance = { random: 1 };
  const lengths: number[] = [];
  while (lengths.length < 30) {
    const state = startGame(level);
    const [bot, skill] = [new Bot(state.board), randomSkill(chance)];
    let moves = '';
    const player: Player = () => {
      const key = bot.chooseKey(state, skill, chance);
      moves += moveOfKey(key);
      return key;
    };
    finish(playOut(state, player));
    if (state.status === 'won')
      lengths.push(writeCode({ kind: 'run', draft: level, moves: tidyMoves(level, moves) }).length);
  }
  return lengths;
}

/** The engine's cost for each ghost's move, when each is `gapMs` behind the one before. */
function crowdNanoseconds(gapMs: number) {
  const [state, steps] = [startGame(crowdedLevel()), 5000];
  state.ghosts.forEach((ghost, index) => (ghost.nextMoveAt = index * gapMs));
  return (1e6 * medianMs(() => playMoves(state, '-'.repeat(steps)))) / steps / state.ghosts.length;
}

const codeLength = (draft: Draft) => writeCode({ kind: 'maze', draft }).length;

/** None of these mazes was among those that the priors were fitted to. */
function gadgetLengths() {
  const drawn = draftsIn(new URL('gadgetMazes.txt', import.meta.url));
  const strew = (drafts: Draft[]) =>
    drafts.map((draft, at) => sprinkled(draft, { random: SEED + at }, at % 2 === 0));
  const sets = {
    'reference games': [
      ...new Set([...cases.puzzles, ...cases.traces].map(({ maze }) => maze)),
    ].map(draftOfText),
    'drawn mazes under 60 cells': drawn.filter(({ cells }) => cells.length < 60),
    'drawn mazes of 60 to 199 cells': drawn.filter(
      (draft) => draft.cells.length >= 60 && !isFullSize(draft),
    ),
    'larger drawn mazes': drawn.filter(isFullSize),
    'generated mazes': strew(
      Array.from({ length: 21 }, (_, at) => madeMaze(28, 31, 4, undefined, at)),
    ),
  };
  for (const [name, drafts] of Object.entries(sets))
    compareLengths(`${drafts.length} ${name}, with gadgets`, drafts, drafts.map(codeLength), {
      least: 2.5,
    });

  const plain = madeMaze(28, 31, 4);
  const cells = plain.cells.slice();
  for (const cell of cellsWith(plain, Tile.pellet).slice(0, 118)) cells[cell] = Tile.ice;
  figure('a maze at 28x31', codeLength(plain), 'chars');
  figure('  with its first 118 pellets made ice', codeLength({ ...plain, cells }), 'chars', {
    most: 69,
  });
}

export async function links() {
  const sets = {
    real: realMazes()
      .map(({ level }) => level)
      .filter(isFullSize),
    generated: Array.from({ length: 21 }, (_, variant) => madeMaze(28, 31, 4, undefined, variant)),
  };
  for (const [name, levels] of Object.entries(sets)) {
    if (levels.length === 0) continue;
    const ours = levels.map(codeLength);
    compareLengths(`${levels.length} ${name} mazes`, levels, ours, { least: 2.5 });
  }
  gadgetLengths();
  figure('longest of 30 challenge codes at 28x31', Math.max(...challengeLengths()), 'chars', {
    most: 300,
  });
  figure('a move among 255 ghosts that move together', crowdNanoseconds(0), 'ns');
  figure('  that each move at a moment of their own', crowdNanoseconds(1), 'ns', { most: 200 });
  await blocks();
}
