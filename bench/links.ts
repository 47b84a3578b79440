import { Bot } from '../src/game/difficulty/bot';
import { playGame, type Player } from '../src/game/difficulty/playGame';
import { randomSkill } from '../src/game/difficulty/skill';
import { moveOfKey, playMoves } from '../src/game/engine/replay';
import { startGame } from '../src/game/engine/start';
import { writeCode } from '../src/game/link/code';
import { tidyMoves } from '../src/game/link/runCode';
import { finish } from '../src/game/work';
import { blocks, crowdedLevel } from './blocks';
import { compareLengths, isFullSize } from './codeLengths';
import { madeMaze } from './madeMazes';
import { realMazes } from './realMazes';
import { figure, medianMs } from './report';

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
    finish(playGame(state, player));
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

export async function links() {
  const sets = {
    real: realMazes()
      .map(({ level }) => level)
      .filter(isFullSize),
    generated: Array.from({ length: 21 }, (_, variant) => madeMaze(28, 31, 4, undefined, variant)),
  };
  for (const [name, levels] of Object.entries(sets)) {
    if (levels.length === 0) continue;
    const ours = levels.map((draft) => writeCode({ kind: 'maze', draft }).length);
    compareLengths(`${levels.length} ${name} mazes`, levels, ours, { least: 2.5 });
  }
  figure('longest of 30 challenge codes at 28x31', Math.max(...challengeLengths()), 'chars', {
    most: 300,
  });
  figure('a move among 255 ghosts that move together', crowdNanoseconds(0), 'ns');
  figure('  that each move at a moment of their own', crowdNanoseconds(1), 'ns', { most: 200 });
  await blocks();
}
