import type { RuleName, Rules } from '../../../game/level/rules';
import { counted } from '../grammar';

/** A rule that is a choice of words also names each of them. */
type Fields = {
  [Name in RuleName]: { label: string; hint: string } & (Rules[Name] extends string
    ? { options: Record<Rules[Name], string> }
    : { options?: never });
};

const fields: Fields = {
  playerStepMs: { label: 'Player step', hint: 'Milliseconds for each cell. Lower is faster.' },
  ghostStepMs: {
    label: 'Ghost step',
    hint: 'Milliseconds for each cell. Near the player’s, it gets hard.',
  },
  frightenedStepMs: {
    label: 'Frightened step',
    hint: 'Milliseconds for each cell while a ghost can be eaten.',
  },
  frightMs: { label: 'Fright', hint: 'Milliseconds that a power pellet lasts.' },
  lives: { label: 'Lives', hint: 'Catches before the game is over.' },
  turning: {
    label: 'Turning',
    hint: 'Buffered keeps going until the turn opens; direct stops at a wall.',
    options: { buffered: 'Buffered', direct: 'Direct' },
  },
  lineup: {
    label: 'Line-up',
    hint: 'Classic ghosts chase, but the fourth wanders; arcade ones each have a plan.',
    options: { classic: 'Classic', arcade: 'Arcade' },
  },
  eaten: {
    label: 'Eaten ghosts',
    hint: 'Rest far away until the fright ends, or run home and revive.',
    options: { far: 'Far', home: 'Home' },
  },
  tunnels: { label: 'Tunnels', hint: 'Facing openings in the edge lead to each other.' },
  scatter: { label: 'Scatter', hint: 'Ghosts break off now and then and head for their corners.' },
  fruit: { label: 'Fruit', hint: 'A bonus appears on the start, twice a game.' },
  clock: {
    label: 'Clock',
    hint: 'By turns, the game waits for each step.',
    options: { live: 'Live', turns: 'By turns' },
  },
  timeLimitMs: { label: 'Time limit', hint: 'Milliseconds to win in, or 0 for no limit.' },
  seed: { label: 'Seed', hint: 'Picks the ghosts’ luck. The same seed gives the same game.' },
};

export const rules = {
  preset: 'Preset',
  fields,
  reset: (changes: number) => `Reset ${counted(changes, 'change')}`,
  author: 'Author',
  authorPlaceholder: 'Your name, if you like',
};
