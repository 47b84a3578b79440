import { step } from '../../src/game/engine/engine';
import { randomBelow, shuffled } from '../../src/game/engine/random';
import { copyState } from '../../src/game/engine/state';
import { validate } from '../../src/game/level/levelMap';
import { PRESET_NAMES, PRESETS } from '../../src/game/level/rules';
import { draft } from './mazes';

const KITS = '11 > ^< K@ K@@ !=+ != ~~~ ~~ / /// $ W W Z U G * *G'.split(' ');

/** Twelve cells, with a few gadgets, under any preset. */
export function smallGadgetMaze(chance) {
  const pick = (...options) => options[randomBelow(chance, options.length)];
  for (;;) {
    const kits = shuffled(KITS, chance).slice(0, 3).join('');
    const tiles = `P${kits}${pick('', '.', '..')}${pick('#', '##', '###')}`.padEnd(12, '_');
    const rows = shuffled(tiles.slice(0, 12), chance)
      .join('')
      .match(pick(/.{4}/g, /.{6}/g, /.{6}/g, /.{12}/g));
    const preset = PRESETS[pick(...PRESET_NAMES)];
    const { playerStepMs } = preset;
    const rules = {
      ...preset,
      ghostStepMs: playerStepMs * pick(1, 1, 2),
      frightenedStepMs: playerStepMs * 2,
      frightMs: playerStepMs * 3,
      clock: pick(preset.clock, preset.clock, 'turns'),
      lives: pick(1, 2, 3),
      tunnels: pick(false, false, true),
      timeLimitMs: pick(0, 0, playerStepMs * (2 + randomBelow(chance, 8)) + pick(0, 7)),
    };
    const { level } = validate({ ...draft('rules: puzzle', '', ...rows), rules });
    if (level) return level;
  }
}

/** Every field, with none of the prover's reasoning; only a clock that nothing reads is left out. */
function spell(state) {
  const { timeLimitMs, scatter } = state.board.rules;
  const zero = timeLimitMs > 0 || scatter ? 0 : state.nextMoveAt;
  const shift = (time) => (time === 0 ? null : time - zero);
  return JSON.stringify([
    Object.values({
      ...state,
      board: 0,
      ghosts: 0,
      time: state.time - zero,
      nextMoveAt: state.nextMoveAt - zero,
      frightUntil: shift(state.frightUntil),
    }),
    state.ghosts.map((ghost) => Object.values({ ...ghost, nextMoveAt: ghost.nextMoveAt - zero })),
  ]);
}

/**
 * Tries every key at every step. Gives the fewest steps to a win, Infinity when there is none, or
 * undefined when there are too many states to say. `listener` hears every event on the way.
 */
export function fewestSteps(start, { mayLoseLives = false, listener } = {}) {
  const seen = new Set();
  for (let steps = 1, layer = [start]; layer.length > 0; steps++) {
    const next = [];
    for (const state of layer) {
      if (seen.size > 1200) return undefined;
      for (const key of [-1, 0, 1, 2, 3]) {
        const child = copyState(state);
        step(child, key, listener);
        if (child.status === 'lost' || (child.deaths > state.deaths && !mayLoseLives)) continue;
        if (child.status === 'won') return steps;
        if (seen.size < seen.add(spell(child)).size) next.push(child);
      }
    }
    layer = next;
  }
  return Infinity;
}

/** Counts labels, so that a cross-check can show that it met each case. */
export function tally() {
  const counts = new Map();
  return {
    add(labels) {
      for (const label of new Set(labels)) counts.set(label, (counts.get(label) ?? 0) + 1);
    },
    rarerThan: (least, labels) => labels.filter((label) => (counts.get(label) ?? 0) < least),
  };
}
