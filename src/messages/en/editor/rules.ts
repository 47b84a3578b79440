import type { RuleName, Rules } from '../../../game/level/rules';
import { counted, number } from '../grammar';

/** A rule that is a choice of words also names each of them. */
type Fields = {
  [Name in RuleName]: { label: string; hint?: string } & (Rules[Name] extends string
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
  lives: { label: 'Lives' },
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
  tunnels: { label: 'Tunnels', hint: 'Facing gaps in the edge join up.' },
  scatter: { label: 'Scatter', hint: 'Ghosts break off now and then and head for their corners.' },
  fruit: { label: 'Fruit', hint: 'A bonus appears on the start, twice a game.' },
  clock: {
    label: 'Clock',
    hint: 'With turns, the game waits for each step. This changes no other rule.',
    options: { live: 'Live', turns: 'Turns' },
  },
  timeLimitMs: { label: 'Exact limit', hint: 'Milliseconds to win in, or 0 for no limit.' },
  seed: { label: 'Seed', hint: 'Picks the ghosts’ luck. The same seed gives the same game.' },
};

const times = (count: number) => ['once', 'twice'][count - 1] ?? `${number(count)} times`;

export const rules = {
  kind: 'Game',
  kinds: { live: 'Chase', turns: 'Puzzle, by turns' },
  speeds: { playerStepMs: 'Player speed', ghostStepMs: 'Ghost speed' },
  speed: (cells: number) => `${counted(cells, 'cell')} a second`,
  ghostsMove: 'Ghosts move',
  pace: ({ moves, steps }: { moves: number; steps: number }) =>
    steps === 1 ? `${times(moves)} for each step` : `${times(moves)} every ${number(steps)} steps`,
  unevenPace: (moves: number) => `about ${number(moves)} times for each step`,
  limits: {
    live: { label: 'Time limit', amount: 'Seconds to win in' },
    turns: { label: 'Step limit', amount: 'Steps to win in' },
  },
  advanced: 'Advanced',
  preset: 'Preset',
  fields,
  reset: (changes: number) => `Reset ${counted(changes, 'change')}`,
};

export const look = {
  heading: 'Colour and notes',
  colour: 'Colour',
  note: 'Note',
  notePlaceholder: 'Shown before the start',
  winNote: 'Win note',
  winNotePlaceholder: 'Shown after a win',
  author: 'Author',
  authorPlaceholder: 'Your name, if you like',
};
