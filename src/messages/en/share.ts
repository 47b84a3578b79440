import { counted, number } from './grammar';

export const share = {
  checking: 'Checking the mazes',

  warning: {
    mazeTitle: 'Nobody can play this yet',
    mazeOutcome: 'A link to it opens the editor on these problems.',
    packTitle: 'Not all of this can be played',
    packOutcome: 'Players would have to skip these mazes.',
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
  link: 'Link',
  linkLength: (count: number) => counted(count, 'character'),
  tooLongToShow: 'The link is too long to show.',
  writing: 'Writing the link…',
  writingProgress: 'Writing the link',
  copy: 'Copy',
  send: 'Send',
  includeRun: 'Include my run, as a challenge to race',

  advice: {
    impossible: 'This maze cannot be won.',
    costsALife: 'No way has been found to win this maze without losing a life.',
    local:
      'This link works on this computer only. Send the code or the file instead: either can be pasted or dropped into any Mazemunch.',
    tooLongForChat:
      'This link is too long for many chat apps, and for a QR code. Send the file instead.',
    tooLongForQr: 'This link is too long for a QR code. Copy it, or send the file.',
  },

  copyAs: 'Copy as',
  forms: { code: 'Code', text: 'Level text', art: 'Character art', embed: 'Embed snippet' },
  copied: {
    link: 'Link copied',
    code: 'Code copied',
    text: 'Level text copied',
    art: 'Character art copied',
    embed: 'Embed snippet copied',
  },
  copyByHand: 'The browser would not copy it. Select the text and copy it yourself.',
  downloadInstead: 'The browser would not copy it. Download it instead.',
  toCopy: 'To copy',

  saveAs: 'Save as',
  challenge: 'Challenge',
  download: (extension: string) => `Download .${extension}`,
  picture: 'PNG picture',

  received: {
    opening: 'Opening the link',
    untitledPack: 'Pack',
    refused: 'This link does not open',
    update: 'Update and open it',
    playCampaign: 'Play the campaign',
  },
};
