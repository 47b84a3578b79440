/** What frames every screen, and the widgets that they share. */
export const shell = {
  pageTitle: (title: string) => `${title} · Mazemunch`,
  home: 'Mazemunch home',
  openInSite: 'Open in Mazemunch',
  places: 'Mazes',
  campaign: 'Campaign',
  daily: 'Daily maze',
  dailyInShort: 'Daily',
  library: 'My mazes',
  open: 'Open',
  newMaze: 'New maze',
  close: 'Close',
  reload: 'Reload',
  lookingForUpdate: 'Looking for an update…',
  broken: {
    title: 'Something broke',
    notLoaded:
      'Part of Mazemunch could not be loaded, perhaps because it has been updated. Your saved mazes are safe.',
    crashed: 'This screen has stopped working. Your saved mazes are safe.',
    download: 'Download the draft',
  },
  editorNotLoaded: 'The editor could not be loaded.',
  folderEmpty: 'That folder is empty.',
  folderUnreadable: 'That folder could not be read.',
  directionPad: 'Direction pad',
  percent: (value: number) => `${value}%`,
  wholeNumber: (min: number, max: number) => `A whole number from ${min} to ${max}.`,
};
