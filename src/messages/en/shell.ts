import { early } from './early';

/** What frames every screen, and the widgets that they share. */
export const shell = {
  ...early.shell,
  places: 'Mazes',
  campaign: 'Campaign',
  daily: 'Daily maze',
  dailyInShort: 'Daily',
  library: 'My mazes',
  open: 'Open',
  newMaze: 'New maze',
  folderEmpty: 'That folder is empty.',
  folderUnreadable: 'That folder could not be read.',
  percent: (value: number) => `${value}%`,
  wholeNumber: (min: number, max: number) => `A whole number from ${min} to ${max}.`,
};
