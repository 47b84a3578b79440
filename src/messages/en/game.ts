import type { Point } from '../../game/geometry';
import type { Grade } from '../../game/level/grades';
import type { PresetName } from '../../game/level/rules';
import type { TileName } from '../../game/level/tiles';
import type { Reason } from '../../game/prover/prove';
import type { FormatName } from '../../game/text/formats';
import { counted, number, places, time } from './grammar';

/** Words for the game's own things, which every screen shares. */
export const game = {
  number,
  time,
  /** Whole sentences, run together. */
  sentences: (all: readonly (string | false | undefined)[]) => all.filter(Boolean).join(' '),
  untitled: 'Untitled maze',
  tiles: {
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
  presets: { classic: 'Classic', arcade: 'Arcade', terminal: 'Terminal' } satisfies Record<
    PresetName,
    string
  >,
  grades: { easy: 'Easy', medium: 'Medium', hard: 'Hard', brutal: 'Brutal' } satisfies Record<
    Grade,
    string
  >,
  formats: {
    text: 'Level text',
    lay: 'Berkeley .lay',
    plain: 'JPacman',
    gridpp: 'Grid++',
    digits: 'Grid++ digits',
  } satisfies Record<FormatName, string>,
  impossible: {
    caught: ({ withinMs }: { withinMs: number }) =>
      `Every route is caught within ${(Math.max(1, Math.ceil(withinMs / 100)) / 10).toFixed(1)} s.`,
    unsafe: ({ cells }: { cells: readonly Point[] }) =>
      `${counted(cells.length, 'pellet')} can never be eaten safely ${places(cells)}.`,
    exclusive: (): string => 'Each pellet can be eaten, but no route eats them all and survives.',
  } satisfies Record<Reason['code'], unknown>,
};
