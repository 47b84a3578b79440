import type { Draft } from '../level/draft';
import { readLevelText } from '../text/read';

const TEXTS = import.meta.glob<string>('./mazes/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The one idea that each maze teaches, in order. */
export const LESSONS: readonly string[] = [
  'Eat every pellet. Press a turn early and it waits for the corner.',
  'Ghosts never turn back, so lead this one round a block.',
  'A power pellet makes the ghosts edible for a while.',
  'Walk off one edge to come in at the other.',
  'Chasers head straight for you. Keep a way out ahead.',
  'Ambushers aim four cells ahead of you. Double back to fool them.',
  'Flankers close in from the side opposite the chaser.',
  'Shy ones lose their nerve up close. Walk at them, but mind the chaser.',
  'Wanderers have no plan, so give them room.',
  'A maze can be a picture. The eyes are dead ends.',
  'A puzzle: the ghosts are as quick as you. Turn into a wall to wait.',
  'All four ghosts, and they are quicker than you.',
];

export function campaignMazes(): Draft[] {
  return Object.keys(TEXTS)
    .sort()
    .map((file) => {
      const read = readLevelText(TEXTS[file]);
      if (!read.ok) throw new Error(`${file}: ${read.problem.code}`);
      return read.draft;
    });
}
