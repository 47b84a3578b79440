import { allOf, character, counted, number, plural } from './grammar';

export interface Contents {
  readonly mazes: number;
  readonly packs: number;
  readonly results: number;
}

const listed = ({ mazes, packs, results }: Contents) =>
  allOf(
    [
      mazes > 0 && counted(mazes, 'maze'),
      packs > 0 && counted(packs, 'pack'),
      results > 0 && counted(results, 'result'),
    ].filter((part) => part !== false),
  );

export const importing = {
  title: 'Import',
  reading: 'Reading',
  pastedText: 'Pasted text',
  notKept: 'Storage is full or blocked, so this maze is not in My mazes.',
  packNotKept: 'Storage is full or blocked, so this pack is not in My mazes.',
  traceTitle: (file: string) => `Trace: ${file}`,

  paste: {
    title: 'Paste a link',
    label: 'Link, code or maze',
    prompt: 'A link, a code, the whole message that it came in, or a maze as text',
    open: 'Open it',
  },

  summary: {
    read: (read: number, all: number) => `${number(read)} of ${number(all)} could be read.`,
    kept: (count: number) => `${counted(count, 'maze')} ${plural(count, 'is', 'are')} in My mazes.`,
    notKept: (count: number) =>
      `Storage is full or blocked, so ${counted(count, 'maze')} could not be saved.`,
    needLegend: (count: number) => `${counted(count, 'file needs', 'files need')} a legend first.`,
    reportNotSaved: 'This list will be gone after a reload.',
  },

  row: {
    searching: 'Looking for a route…',
    beatable: 'Beatable.',
    impossible: 'Impossible.',
    unknown: 'No route found yet.',
    needsLegend: 'It needs a legend.',
    pack: 'A pack of mazes. It opens from here, and is not added to My mazes.',
    run: 'A challenge. It opens from here, and is not added to My mazes.',
    mazesNeedLegend: (count: number) => `It holds ${counted(count, 'maze')}, and needs a legend.`,
    picture: 'A picture. It can be traced into a maze.',
    pictureGone: 'A picture. Open it again to trace it into a maze.',
    packKept: 'A pack of mazes, added to My mazes.',
    trace: 'Trace',
    traceFile: (file: string) => `Trace ${file}`,
    open: 'Open',
    openFile: (file: string) => `Open ${file}`,
    legend: 'Legend',
    legendFor: (file: string) => `Legend for ${file}`,
  },

  restored: {
    added: (contents: Contents) => `Added ${listed(contents)}.`,
    nothingAdded: 'Nothing was added.',
    present: (contents: Contents) => `Already here: ${listed(contents)}.`,
    failed: (contents: Contents) =>
      `Storage is full or blocked, so keep the file. Not saved: ${listed(contents)}.`,
    damaged: (count: number) => `Damaged, and left in the file: ${counted(count, 'maze')}.`,
    skipped: (count: number) => `Damaged, and left in the file: ${counted(count, 'other record')}.`,
    see: 'See them',
  },

  legend: {
    title: (file: string) => `Legend: ${file}`,
    guesses: 'These meanings are guesses: check them against the picture.',
    space: 'space',
    /** Names a symbol that cannot be shown as it is. */
    unprintable: character,
    dropTop: 'Lines to drop at the top',
    dropBottom: 'Lines to drop at the bottom',
    symbols: (count: number) => counted(count, 'symbol'),
    mixed: 'Mixed',
    shared: (count: number) => `They apply to ${counted(count, 'maze')}.`,
    unreadable: (count: number) =>
      `${counted(count, 'maze')} cannot be added. Press ${plural(count, 'its', 'a')} cross to see why.`,
    all: (count: number) => `All ${counted(count, 'maze')}`,
    show: (name: string) => `Show ${name}`,
    /** Names a maze that its file does not name. */
    numbered: (file: string, place: number) => `${file || 'Maze'} ${place}`,
    add: (count: number) => `Add ${counted(count, 'maze')}`,
    trace: 'Trace it instead',
    use: 'Use this legend',
    back: 'Back to the list',
  },
};
