import type { Fault } from '../../game/results/submission';
import { counted, number } from './grammar';

/** The table of results, on the page and on the command line. */
export const results = {
  title: 'Results',
  intro: 'Paste the links that your class or friends sent you, with any chat or mail round them.',
  box: 'Links to add',
  placeholder: 'Paste links here',
  add: 'Add',
  noLinks: 'There is no Mazemunch link in this text.',
  unreadable: (file: string) => `${file} could not be read.`,
  added: (count: number) => `Added ${counted(count, 'link')}.`,
  known: (count: number) => `${counted(count, 'link was', 'links were')} here already.`,
  see: 'See results',
  replaying: (left: number) => `Replaying: ${counted(left, 'link')} to go`,
  unsaved: 'These results could not be saved, so a reload would lose them. Download them now.',
  download: 'Download CSV',
  fileName: 'results',
  singles: 'Single mazes',
  rows: (count: number) => counted(count, 'row'),
  name: 'Name',
  nameless: 'No name',
  won: 'Won',
  wonOf: (won: number, count: number) => `${number(won)}/${number(count)}`,
  total: 'Total',
  score: 'Score',
  maze: (place: number, name: string) => (name ? `${place}. ${name}` : `Maze ${place}`),
  notWon: 'not won',
  trust: 'Times are worked out by replay. Names are whatever the sender typed.',
  remove: (name: string) => `Remove ${name}`,
  removed: (name: string) => `Removed ${name}.`,
  undo: 'Undo',
  bad: (count: number) => `${counted(count, 'link')} gave no results`,
  where: (line: number, context: string) =>
    context ? `${context} (line ${line})` : `Line ${line}`,
  faults: {
    damaged: 'It was cut short or changed on the way. Ask for it again.',
    newer: 'It was made by a newer Mazemunch.',
    'no-run': 'It holds a maze or a pack, but no run.',
  } satisfies Record<Fault, string>,
  open: 'Open',
  csv: {
    name: 'Name',
    pack: 'Pack',
    won: 'Mazes won',
    seconds: 'Total seconds',
    steps: 'Total steps',
    score: 'Score',
    context: 'Text before the link',
    maze: (place: number, name: string, byTurns: boolean) =>
      `${name ? `${place}. ${name}` : `Maze ${place}`} (${byTurns ? 'steps' : 'seconds'})`,
  },
};
