import { allOf, number } from './grammar';

export const played = {
  title: 'Played',
  empty: 'Mazes and packs that friends send you are kept here, with your results.',
  tooLong: 'This link is too long to keep under Played, so hold on to it.',
  classResults: 'Class results',
  by: (authors: readonly string[]) => `by ${allOf(authors)}`,
  challengedBy: (names: readonly string[]) =>
    names.length > 0 ? `Challenged by ${allOf(names)}` : 'A challenge',
  notWon: 'Not won yet',
  cleared: (count: number, size: number) => `${number(count)} of ${number(size)} cleared`,
  playAgain: (name: string) => `Play ${name} again`,
  editCopy: (name: string) => `Edit a copy of ${name}`,
  remove: (name: string) => `Remove ${name}`,
  removed: (name: string) => `Removed “${name}”. Your results are kept.`,
};
