import type { CampaignMazeId } from '../../game/campaign/campaign';

/** A lesson is the one idea that its maze teaches. */
const mazes: Record<CampaignMazeId, { name: string; lesson: string }> = {
  firstBite: {
    name: 'First bite',
    lesson: 'Eat every pellet. Press a turn early and it waits for the corner.',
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

export const campaign = {
  name: 'Campaign',
  mazes,
  footnote:
    'Or paint a maze of your own: Mazemunch proves that it can be beaten while you draw, and turns it into a short link.',
  place: (series: string, maze: number, count: number) => `${series} · ${maze} of ${count}`,
  picker: (series: string) => `${series} mazes`,
  maze: (maze: number) => `Maze ${maze}`,
  clearedMaze: (maze: number) => `Maze ${maze}, cleared`,
  unplayable: (maze: number) => `Maze ${maze} cannot be played`,
  next: 'Next maze',
  complete: (series: string) => `That completes ${series}.`,
  last: 'That was the last maze.',
  makeYourOwn: 'Make your own',
  daily: {
    title: 'Daily maze',
    /** `date` is YYYY-MM-DD, which no reader of English can take for another day. */
    name: (date: string) => `Daily ${date}`,
    drawing: 'Drawing today’s maze and proving that it can be beaten…',
    current: 'The same for everyone today',
    earlier: 'An earlier day’s maze',
    newDay: 'A new day has begun.',
    today: 'Today’s maze',
  },
};
