import { Bot } from '../game/difficulty/bot';
import { randomSkill } from '../game/difficulty/skill';
import type { GameState } from '../game/engine/state';
import { checkWhole, MOST_SEED } from './arguments';
import type { PlayerFunction } from './functions';
import { stateOf } from './game';
import { moveOf } from './moves';

function newcomerTo({ board }: GameState, seed: number) {
  const chance = { random: seed | 0 };
  return { bot: new Bot(board), skill: randomSkill(chance), chance };
}

/**
 * A player function for one of the bots that grade mazes. The seed decides its skill and its slips.
 * It meets each game as a newcomer, and may be asked on some turns only.
 */
export function botPlayer(seed = 1): PlayerFunction {
  checkWhole('seed', seed, 0, MOST_SEED);
  let playing: ReturnType<typeof newcomerTo> | undefined;
  let last: GameState | undefined;
  return (_view, copy) => {
    const state = stateOf(copy());
    if (!playing || last?.board !== state.board || state.nextMoveAt <= last.nextMoveAt)
      playing = newcomerTo(state, seed);
    else if (state.deaths > last.deaths) playing.bot.loseLife(state);
    last = state;
    return moveOf(playing.bot.chooseKey(state, playing.skill, playing.chance));
  };
}
