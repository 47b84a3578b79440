import type { MazeWords } from './mazeWords';

export const manor: MazeWords<'manor'> = {
  tiptoe: {
    name: 'Tiptoe',
    lesson: 'A pellet in a doorway wakes the sleeper inside. Leave those for last.',
  },
  wakeUpCall: {
    name: 'Wake-up call',
    lesson: 'A sleeper is in your way. Wake it, and lead it off.',
  },
  nightWatch: {
    name: 'Night watch',
    lesson: 'Patrollers keep to their rounds. Fall in behind one.',
  },
  changingTheGuard: {
    name: 'Changing the guard',
    lesson: 'Learn each guard’s round, then slip through the gap.',
  },
  belfry: {
    name: 'Bats in the belfry',
    lesson: 'Wake the whole roost, then go for a power pellet.',
  },
  servantsBell: {
    name: 'The servants’ bell',
    lesson: 'Gates stop ghosts too. Use the switch to send them another way.',
  },
  skeletonKey: {
    name: 'Skeleton key',
    lesson: 'One key gets you into the jaw. Two give you a second way out.',
  },
  lastDance: {
    name: 'Last dance',
    lesson: 'The sleeper guards the key. Take it for a turn round the ballroom.',
  },
  strokeOfMidnight: {
    name: 'Stroke of midnight',
    lesson: 'The key is in the clock, the switch in the cellar.',
  },
};
