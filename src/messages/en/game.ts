import type { Point } from '../../game/geometry';
import type { Colour } from '../../game/level/draft';
import type { Grade } from '../../game/level/grades';
import type { TileName } from '../../game/level/tiles';
import type { Reason } from '../../game/prover/prove';
import type { FormatName } from '../../game/text/formats';
import { early } from './early';
import { counted, places } from './grammar';

/** Words for the game's own things, which every screen shares. */
export const game = {
  ...early.game,
  tiles: {
    sleeper: 'Sleeper',
    patroller: 'Patroller',
    portal1: 'Portal 1',
    portal2: 'Portal 2',
    portal3: 'Portal 3',
    portal4: 'Portal 4',
    portal5: 'Portal 5',
    portal6: 'Portal 6',
    portal7: 'Portal 7',
    portal8: 'Portal 8',
    portal9: 'Portal 9',
    arrowRight: 'Arrow right',
    arrowUp: 'Arrow up',
    arrowLeft: 'Arrow left',
    arrowDown: 'Arrow down',
    key: 'Key',
    lock: 'Lock',
    switch: 'Switch',
    shutGate: 'Shut gate',
    openGate: 'Open gate',
    ice: 'Ice',
    cracked: 'Cracked floor',
    treat: 'Treat',
    wayOut: 'Way out',
    floor: 'Floor',
    wall: 'Wall',
    pellet: 'Pellet',
    power: 'Power pellet',
    player: 'Player',
    ghost: 'Ghost',
    door: 'Door',
    chaser: 'Chaser',
    ambusher: 'Ambusher',
    flanker: 'Flanker',
    shy: 'Shy one',
    wanderer: 'Wanderer',
  } satisfies Record<TileName, string>,
  colours: {
    blue: 'Blue',
    teal: 'Teal',
    green: 'Green',
    yellow: 'Yellow',
    orange: 'Orange',
    red: 'Red',
    pink: 'Pink',
    purple: 'Purple',
  } satisfies Record<Colour, string>,
  grades: {
    easy: 'Easy',
    medium: 'Medium',
    hard: 'Hard',
    expert: 'Expert',
    brutal: 'Brutal',
  } satisfies Record<Grade, string>,
  formats: {
    text: 'Level text',
    lay: 'Berkeley .lay',
    plain: 'JPacman',
    gridpp: 'Grid++',
    digits: 'Grid++ digits',
    cpp: 'C++',
    js: 'JavaScript',
    py: 'Python',
  } satisfies Record<FormatName, string>,
  impossible: {
    caught: ({ withinMs }: { withinMs: number }) =>
      `Every route is caught within ${(Math.max(1, Math.ceil(withinMs / 100)) / 10).toFixed(1)} s.`,
    'caught-by-turns': ({ withinSteps }: { withinSteps: number }) =>
      `Every route is caught within ${counted(withinSteps, 'step')}.`,
    unsafe: ({ cells }: { cells: readonly Point[] }) =>
      `${counted(cells.length, 'pellet')} can never be eaten safely ${places(cells)}.`,
    exclusive: (): string => 'Each pellet can be eaten, but no route eats them all and survives.',
    unreachable: ({ cells }: { cells: readonly Point[] }) =>
      `${counted(cells.length, 'pellet')} can never be reached ${places(cells)}.`,
    'shut-in': (): string => 'The way out can never be reached.',
    guarded: (): string => 'No route gets past the ghosts to the way out.',
    stuck: (): string => 'Every route gets stuck before the end.',
    cornered: (): string => 'Every route is caught or gets stuck before the end.',
    'too-slow': (): string => 'No route wins before the time runs out.',
  } satisfies Record<Reason['code'], unknown>,
};
