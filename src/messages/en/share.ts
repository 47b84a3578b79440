import { allOf, counted, number, plural } from './grammar';

export const share = {
  checking: 'Checking the mazes',
  checkingMaze: 'Checking that it can be won…',
  checkingPack: (left: number) => `Checking that they can be won: ${number(left)} to go…`,
  skipCheck: 'Don’t wait',

  warning: {
    unplayable: {
      title: 'Nobody can play this yet',
      outcome: 'A link to it opens the editor on these problems.',
    },
    impossible: {
      title: 'Nobody can win this',
      outcome: 'Your friends could play it, but never finish.',
    },
    pack: {
      title: 'Not all of this can be won',
      outcome: 'Players would have to skip these mazes.',
    },
    andMore: (count: number) => `And ${number(count)} more.`,
    change: 'Change it',
    inMaze: (position: number, problem: string) => `Maze ${number(position)}: ${problem}`,
    fixed: 'This is the maze once it is fixed. Undo takes the fix back.',
    fix: 'Fix and share',
    showProblems: 'Show the problems',
    cancel: 'Not now',
    proceed: 'Send it anyway',
  },

  yourMaze: 'Your maze',
  yourPack: 'Your pack',
  firstOf: (count: number) => `The first of ${counted(count, 'maze')}`,
  qrCode: 'QR code of the link',
  enlargeQr: 'Enlarge the QR code',
  link: 'Link',
  tooLongToShow: 'The link is too long to show.',
  held: 'The link follows the check.',
  writing: 'Writing the link…',
  writingProgress: 'Writing the link',
  copy: 'Copy',
  send: 'Send',
  more: 'More',
  nickname: 'Your nickname',
  whoFrom: 'Who is this from?',
  optional: 'Optional',
  includeRuns: 'Include my results',
  includeRun: 'Include my run, as a challenge to race',

  advice: {
    impossible: 'This maze cannot be won.',
    impossibleInPack: 'Some of these mazes cannot be won.',
    undecided: 'It is not known whether this maze can be won.',
    undecidedInPack: (positions: readonly number[]) =>
      `It is not known whether ${plural(positions.length, 'maze', 'mazes')} ${allOf(positions.map((position) => number(position)))} can be won.`,
    costsALife: 'No way has been found to win this maze without losing a life.',
    local:
      'This link works on this computer only. Use “Save as web page” below, or start Mazemunch with --host for a class.',
    localWithNoPage:
      'This link works on this computer only. Send the file, under More, or start Mazemunch with --host for a class.',
    tooLongForChat:
      'This link is too long for many chat apps, and for a QR code. Send the file, under More.',
    tooLongForQr: 'This link is too long for a QR code.',
  },

  copyAs: 'Copy as',
  forms: { code: 'Link code', text: 'Level text', art: 'Character art', embed: 'Embed snippet' },
  copied: {
    link: 'Link copied',
    code: 'Link code copied',
    text: 'Level text copied',
    art: 'Character art copied',
    embed: 'Embed snippet copied',
    source: 'Array copied',
  },
  copyAsCode: 'Copy as code',
  copyByHand: 'The browser would not copy it. Select the text and copy it yourself.',
  downloadInstead: 'The browser would not copy it. Download it instead.',
  toCopy: 'To copy',

  fileOrCode: 'File or code',
  challenge: 'Challenge',
  download: (extension: string) => `Download .${extension}`,

  card: {
    save: 'Share card',
    hint: 'A PNG picture that plays when it is dropped on Mazemunch.',
  },

  page: {
    save: 'Save as web page',
    hint: 'One file that plays offline. Send it, or upload it to itch.io.',
    saved: 'Saved. Open the file to play.',
    notLoaded: 'The page could not be made. Check your connection, then try again.',
    tooLarge: (mostKb: number) =>
      `This would make a page of over ${number(mostKb)} kB. Split it into smaller packs.`,
  },

  received: {
    refused: 'This link does not open',
    update: 'Update and open it',
    playCampaign: 'Play the campaign',
  },
};
