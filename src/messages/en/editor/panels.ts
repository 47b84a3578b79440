import { character, counted } from '../grammar';

export const bar = {
  library: 'My mazes',
  name: 'Maze name',
  help: 'Help',
  helpTip: 'Keys and gestures (?)',
  settings: 'Settings',
  saving: {
    unsaved: 'Not in My mazes',
    saving: 'Saving…',
    saved: 'Saved',
    textLeft: 'Text not saved',
  },
  notKept: 'Storage is full or blocked, so this maze is not being kept. You can go on working.',
  download: 'Download',
  tryAgain: 'Try again',
};

export const panels = {
  label: 'Panels',
  names: { check: 'Check', suggest: 'Suggest', size: 'Size', rules: 'Rules', text: 'Text' },
};

export const check = {
  toMend: (count: number) => `${counted(count, 'problem')} to mend before play`,
  seeProblems: 'See the problems',
  route: 'Route',
  routeTip: 'Draw the proved route',
  deaths: 'Heat map',
  deathsTip: 'Show where the bots are caught',
  watch: 'Watch',
  watchTip: 'Play it out on the maze',
  attempt: 'Best attempt',
  attemptTip: 'Draw the best attempt, and where it ends',
  matters: 'What matters',
  mattersTip: 'Find which keys, switches, portals and power pellets can be skipped',
  trail: 'Last run',
  trailTip: 'Show your last run; a ring marks where each life ended',
  problems: 'Problems',
  error: 'Error',
  notice: 'Notice',
  show: 'Show',
};

export const quickEdits = {
  word: 'Word in wall letters',
  wordPlaceholder: 'A word in walls',
  stamp: 'Stamp',
  noLetter: (char: string) =>
    `There is no wall letter for ${character(char)}. Use A to Z, digits and ! ? + - .`,
};

export const size = {
  width: 'Width',
  height: 'Height',
  keepInPlace: 'Keep in place',
  anchor: 'Anchor',
  anchors: {
    topLeft: 'Top left',
    top: 'Top centre',
    topRight: 'Top right',
    left: 'Middle left',
    centre: 'Middle centre',
    right: 'Middle right',
    bottomLeft: 'Bottom left',
    bottom: 'Bottom centre',
    bottomRight: 'Bottom right',
  },
  resize: 'Resize',
  willCut: (tiles: number) =>
    `${counted(tiles, 'tile')}, shown in red, will be cut off. Undo brings them back.`,
  willReturn: (tiles: number) => `${counted(tiles, 'tile')} cut off earlier will come back.`,
  handles: 'You can also drag the handle on each edge of the maze.',
};

export const text = {
  label: 'Level text',
  settingsKept: 'The name, author, rules, colour and notes are as they were.',
  tooLarge: 'This link is too large to read here.',
  pack: 'This is a pack of mazes.',
  mazeKept: 'The maze is as it was.',
  setAside: (texts: number) => `${counted(texts, 'text')} set aside`,
  bringBack: 'Bring back',
  discard: 'Discard',
  import: 'Import',
};
