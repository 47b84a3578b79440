import type { Colour } from '../src/game/level/draft';

export interface Scene {
  readonly colour: Colour;
  /** Inside a wall that is added all round. */
  readonly rows: readonly string[];
  /** Whether the player walks right until something stops them. */
  readonly walks?: boolean;
  readonly sight?: boolean;
}

/** A small maze for each picture in the manual's page on gadgets. Each must be beatable. */
export const GADGET_SCENES: Readonly<Record<string, Scene>> = {
  portal: { colour: 'purple', rows: ['P.1#..2', '.#####.', '..2#1..'] },
  arrow: { colour: 'blue', rows: ['P.>.>..', '^#####v', '..<.<..'] },
  key: { colour: 'teal', rows: ['P...@..', '.##.##.', 'K#..#..'] },
  switch: { colour: 'blue', rows: ['P...=..', '.##.###', '.!..+..'] },
  ice: { colour: 'pink', rows: ['P~~~~#.', '#~#~~~.', '.~~~~~#'] },
  cracked: { colour: 'green', rows: ['P/// #.', '.###/#.', '..////.'], walks: true },
  treat: { colour: 'yellow', rows: ['P.....$', '.##.###', '....A $'] },
  wayOut: { colour: 'orange', rows: ['P      ', ' ##### ', '   W#  '] },
  wayOutShut: { colour: 'orange', rows: ['P......', '.#####.', '...W#..'] },
  sleeper: {
    colour: 'red',
    rows: ['P......', '.## ##.', '.# Z #.', '.#####.', '.......'],
    sight: true,
  },
  patroller: { colour: 'blue', rows: ['  U   .', ' ##### ', ' ..P.. '], sight: true },
};
