import type { MazeWords } from './mazeWords';

export const frost: MazeWords<'frost'> = {
  frozenRiver: {
    name: 'Frozen river',
    lesson: 'Pick your line before you step on the ice. You can’t turn on it.',
  },
  soNear: {
    name: 'So near',
    lesson: 'You stop only where something stops you. Find a use for the rock.',
  },
  faceOff: {
    name: 'Face-off',
    lesson: 'Ghosts can turn at an icy crossing, but you go straight on.',
  },
  sevenBridges: {
    name: 'Seven bridges',
    lesson: 'Each cracked bridge carries you only once.',
  },
  iceFloes: {
    name: 'Ice floes',
    lesson: 'A cracked shortcut works once. Save it for a close call.',
  },
  fishingHole: { name: 'Fishing hole', lesson: 'A hole stops a slide as well as a rock does.' },
  blackRun: {
    name: 'Black run',
    lesson: 'The slopes only go down. Take a portal back to the top.',
  },
  deepFreeze: {
    name: 'Deep freeze',
    lesson: 'Work back from the way out: where will you need a hole?',
  },
  snowflake: {
    name: 'Snowflake',
    lesson: 'Four quick ghosts. Look down a spoke before you slide along it.',
  },
};
