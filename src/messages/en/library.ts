import { counted, number } from './grammar';

export const library = {
  /** Puts "maze 2" before "maze 10". */
  compareNames: new Intl.Collator('en-GB', { numeric: true }).compare,
  title: 'My mazes',
  search: 'Search',
  searchAmong: (count: number) => `Search ${counted(count, 'maze')}`,
  import: 'Import',
  lastReport: 'Last report',
  exportAll: 'Export all',
  showMore: 'Show more',
  noMatch: 'No maze has that name.',
  empty:
    'Mazes that you make are kept here, in this browser. You can also drop maze files on this page.',
  makeFirst: 'Make your first',
  unavailable:
    'This browser’s storage is blocked or is not answering, so stored mazes cannot be shown. You can still make mazes, and keep them as links or downloads.',
  notSaved: 'Not saved',
  changeNotKept: 'Storage is full or blocked, so that change may not be kept.',
  undo: 'Undo',

  card: {
    play: (name: string) => `Play ${name}`,
    mend: (name: string) => `Mend ${name}`,
    edit: (name: string) => `Edit ${name}`,
    share: (name: string) => `Share ${name}`,
    rename: (name: string) => `Rename ${name}`,
    duplicate: (name: string) => `Duplicate ${name}`,
    delete: (name: string) => `Delete ${name}`,
    name: 'Name',
    copyOf: (name: string) => `${name} copy`,
    hasProblems: 'has problems',
    best: (score: number, time?: string) =>
      time === undefined ? `best ${number(score)}` : `best ${number(score)}, ${time}`,
    secondVersion: 'Second version',
  },

  damaged: {
    name: 'Damaged maze',
    about: 'It cannot be read, but you can keep what is left.',
    download: 'Download what is left',
    delete: 'Delete damaged maze',
  },

  bin: {
    title: 'Bin',
    empty: 'The bin is empty.',
    open: (count: number) => `Bin (${number(count)})`,
    close: 'Back to my mazes',
    keptFor: (days: number) => `Kept for ${counted(days, 'day')}, with their places in packs.`,
    daysLeft: (days: number) => `${counted(days, 'day')} left`,
    restore: 'Restore',
    restoreMaze: (name: string) => `Restore ${name}`,
    erase: (name: string) => `Delete ${name} for good`,
    moved: (name: string) => `Moved “${name}” to the bin.`,
    erased: (name: string) => `Deleted “${name}” for good.`,
  },

  backup: {
    atRisk: 'This browser may clear your mazes. Safari does after seven days without a visit.',
    make: 'Back up',
    notMade: 'The stored mazes cannot be read, so no backup was made.',
    exportRest: 'Export the rest',
  },

  pack: {
    all: 'Packs',
    new: 'New pack',
    untitled: 'Untitled pack',
    title: 'Pack',
    name: 'Pack name',
    namePrompt: 'Name this pack',
    offered: 'Your mazes',
    find: 'Find a maze to add',
    nothingToAdd: 'You have no other mazes to add.',
    members: 'In the pack',
    empty: 'Add mazes in the order that they should be played.',
    holds: (count: number, most: number) =>
      `${number(count)} of at most ${number(most)}, played in this order:`,
    standings: {
      pending: 'Checking…',
      beatable: 'Beatable',
      unknown: 'Undecided',
      impossible: 'Impossible',
      problems: 'Has problems',
    },
    add: (name: string) => `Add ${name}`,
    moveUp: (name: string) => `Move ${name} up`,
    moveDown: (name: string) => `Move ${name} down`,
    remove: (name: string) => `Remove ${name}`,
    notSaved: 'Storage is full or blocked, so this pack is not saved. Its link still works.',
    share: 'Share pack',
    play: 'Play pack',
    assembling: 'Putting the pack together',
    delete: 'Delete pack',
    deleted: 'Pack deleted. Its mazes are still here.',
  },

  ownMaze: {
    unavailable: 'My mazes cannot be opened',
    whyUnavailable:
      'This browser’s storage is blocked or is not answering. Nothing has been deleted.',
    tryAgain: 'Try again',
    missing: 'No such maze here',
    whyMissing:
      'This address points into the library of the browser that made it. To send a maze to somebody, or to another device, use its Share button.',
    seeLibrary: 'See my mazes',
    unplayable: 'Not playable yet',
    edit: 'Edit',
    testingFromCell: 'Testing from a cell',
  },
};
