import type { MazeWords } from './mazeWords';

export const arcade: MazeWords<'arcade'> = {
  firstBite: {
    name: 'First bite',
    lesson: 'Eat every pellet. Steer early, and you turn at the next corner.',
  },
  company: { name: 'Company', lesson: 'Ghosts never turn back, so lead this one round a block.' },
  turnTheTables: {
    name: 'Turn the tables',
    lesson: 'A power pellet makes the ghosts edible for a while.',
  },
  wormholes: { name: 'Wormholes', lesson: 'Walk off one edge to come in at the other.' },
  chaser: { name: 'The chaser', lesson: 'Chasers head straight for you. Keep a way out ahead.' },
  ambusher: {
    name: 'The ambusher',
    lesson: 'Ambushers aim four cells ahead of you. Double back to fool them.',
  },
  flanker: { name: 'The flanker', lesson: 'Flankers close in from the side opposite the chaser.' },
  shyOne: {
    name: 'The shy one',
    lesson: 'Shy ones lose their nerve up close. Walk at them, but mind the chaser.',
  },
  wanderer: { name: 'The wanderer', lesson: 'Wanderers have no plan, so give them room.' },
  nightOwl: { name: 'Night owl', lesson: 'A maze can be a picture. The eyes are dead ends.' },
  clockwork: {
    name: 'Clockwork',
    lesson: 'A puzzle: the ghosts are as quick as you. Turn into a wall to wait.',
  },
  fullHouse: { name: 'Full house', lesson: 'All four ghosts, and they are quicker than you.' },
};
