import { COLOURS, type Draft } from '../../game/level/draft';
import type { Gadget, TileName } from '../../game/level/tiles';
import type { Win } from '../../game/prover/prove';
import { game } from './game';
import { character } from './grammar';

/** Without Intl, whose first formatter takes longer to make than a whole check does. */
const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;

const COLUMNS_NAMED = 6;

export interface CommandHelp {
  readonly usage: string;
  readonly summary: string;
}

/** The command line speaks English only, so this is no part of `Messages`. */
export const cli = {
  help: (commands: readonly CommandHelp[]) => `Usage:
${commands.map(({ usage, summary }) => `  mazemunch ${usage}\n      ${summary}`).join('\n')}

MAZE is a file, a pattern such as folder/*.lay, a link, or - for standard input.
For a grid in another alphabet, add --legend guess or --legend 'W=#,o=.', and
--skip-top N or --skip-bottom N to drop lines round it.
Exit status: 0 fine, 1 a maze is at fault, 2 wrong usage, 3 the output could not be written.`,

  usage: {
    seeHelp: 'See mazemunch --help.',
    noCommand: (name: string) => `There is no command "${name}".`,
    of: ({ usage }: CommandHelp) => `Usage: mazemunch ${usage}`,
    wholeNumber: (option: string, most: number) =>
      `--${option} takes a whole number from 0 to ${most}.`,
    choice: (option: string, choices: readonly string[]) =>
      `--${option} takes one of: ${choices.join(', ')}.`,
  },

  unknownCause: 'unknown cause',
  cannotWrite: (cause: string) => `Cannot write the output: ${cause}.`,
  pointAt: (code: string, columns: readonly number[]) =>
    `← ${code} (column ${columns.slice(0, COLUMNS_NAMED).join(', ')}${columns.length > COLUMNS_NAMED ? ', …' : ''})`,

  source: {
    stdin: 'standard input',
    link: 'link',
    inPack: (pack: string, position: number) => `${pack}, maze ${position}`,
    isFolder: 'This is a folder. Name the files in it, as in folder/*.lay.',
    cannotRead: (cause: string) => `Cannot read this file: ${cause}.`,
    noMatch: 'No file matches this pattern.',
  },

  legend: {
    malformed: `--legend takes guess, or SYMBOL=TILE pairs, such as 'W=#,o=.,0=_'. The tiles are # . * P G _ - and A to E, and the gadgets are 1 to 9 and > ^ < v K @ ! = + ~ / $ W Z U.`,
    neededToSkip: '--skip-top and --skip-bottom go with --legend.',
    notSkipped:
      'No lines were skipped: --skip-top and --skip-bottom work only on one grid of plain lines that needs a legend. To drop rows here, take them out of the file.',
    assumed: (meanings: readonly (readonly [symbol: string, tile: TileName])[]) =>
      `Not in the legend, so read as usual: ${meanings.map(([symbol, tile]) => `"${symbol}" as ${game.tiles[tile].toLowerCase()}`).join(', ')}.`,
    unknown: (symbols: readonly string[]) =>
      `Unknown symbols: ${symbols.map(character).join(', ')}.`,
    suggest: (flags: string) =>
      `Say what each symbol means with --legend, or take a guess with --legend guess. A guess, to check: ${flags}`,
    took: (flags: string) => `Read with a guess, to check and correct: ${flags}`,
    forMazes: (places: readonly number[], flags: string) =>
      `(${places.length > 1 ? 'mazes' : 'maze'} ${places.map((at) => at + 1).join(', ')}) ${flags}`,
  },

  check: {
    help: {
      usage: 'check MAZE... [--json]',
      summary: 'validate, draw the maze and point at each problem',
    },
    ok: 'ok',
    unplayable: 'cannot be played',
    unreadable: 'cannot be read',
    about: (
      { name, colour, rules }: Draft,
      facts: Record<'width' | 'height' | 'pellets' | 'powerPellets' | 'ghosts', number>,
    ) =>
      `(${name && `"${name}", `}${facts.width} x ${facts.height}, ${counted(facts.pellets + facts.powerPellets, 'pellet')}, ${counted(facts.ghosts, 'ghost')}${colour === COLOURS[0] ? '' : `, ${colour}`}${rules.clock === 'turns' ? ', by turns' : ''})`,
    key: (entries: readonly { gadget: Gadget; glyphs: readonly string[] }[]) =>
      entries
        .map(
          ({ gadget, glyphs }) => `${glyphs.join(' ')} ${game.gadgets[gadget].name.toLowerCase()}`,
        )
        .join(', '),
    total: (playable: number, all: number) => `${playable} of ${all} mazes can be played.`,
  },

  show: {
    help: (formats: readonly string[]) => ({
      usage: `show MAZE [--format ${formats.join('|')}]`,
      summary:
        'print the level text, or another format; html is a web page that plays, and also takes\n      several mazes, --pack NAME and --base URL',
    }),
    onlyForHtml: (option: string) => `--${option} needs --format html.`,
    tooLarge: (mostKb: number) =>
      `This would make a page of over ${mostKb} kB. Split it into smaller packs.`,
  },

  link: {
    help: {
      usage: 'link MAZE... [--base URL] [--pack NAME]',
      summary: 'print a share link for each maze, or one for all as a pack',
    },
    badBase: '--base takes a full address, such as https://example.org/mazes/.',
    packFull: (most: number) => `A pack holds at most ${most} mazes.`,
  },

  replay: {
    help: {
      usage: 'replay MAZE (--moves=STRING | --moves-file PATH) [--json]',
      summary: 'play those moves: R, U, L, D or - for each step',
    },
    badFile: (problem: string) => `--moves-file: ${problem}`,
    noMoves: 'replay needs --moves=STRING, or a link that carries a run.',
    /** `steps` is given for a game by turns. */
    outcome: (end: {
      status: string;
      isOutOfTime: boolean;
      time: number;
      steps?: number;
      score: number;
      pelletsLeft: number;
    }) =>
      `${end.status} ${end.steps === undefined ? `at ${seconds(end.time)}` : `after ${counted(end.steps, 'step')}`}${end.isOutOfTime ? ' (out of time)' : ''}: score ${end.score}, ${counted(end.pelletsLeft, 'pellet')} left`,
  },

  solve: {
    help: {
      usage: 'solve MAZE... [--budget MS] [--json]',
      summary: 'prove that it can be beaten, then shorten the route',
    },
    beatable({ moves, timeMs, shortest, livesLost }: Win, byTurns: boolean) {
      const steps = counted(moves.length, 'step');
      const losing =
        livesLost > 0 ? `, losing ${livesLost === 1 ? 'a life' : `${livesLost} lives`}` : '';
      return `beatable in ${byTurns ? steps : `${seconds(timeMs)} (${steps})`}${shortest ? ', proved shortest' : ''}${losing}`;
    },
    impossible: (reason: string) => `impossible. ${reason}`,
    needsALife:
      'no route wins without losing a life, and none that loses one is found yet. A larger --budget searches harder.',
    unknown: 'no route found yet. A larger --budget searches harder.',
  },

  generate: {
    help: {
      usage:
        'generate [--width N] [--height N] [--ghosts N] [--seed N] [--rules PRESET]\n      [--difficulty easy|medium|hard|expert|brutal] [--no-house] [--no-tunnels]\n      [--style arcade|rings|rooms] [--gadgets key,ice,...] [--depth STEPS]',
      summary: 'print a new maze that is proved beatable; with --depth, a puzzle',
    },
    noDifficulty: '--difficulty sets speeds, so it changes nothing in a maze played by turns.',
    noGadget: (name: string, known: readonly string[]) =>
      `There is no gadget "${name}". --gadgets takes any of these, with commas: ${known.join(', ')}.`,
    badDepth: (least: number, most: number) =>
      `--depth takes a whole number from ${least} to ${most}.`,
    depthByTurns: '--depth makes a puzzle, so --rules can only be puzzle.',
    notForPuzzles: (option: string) =>
      `--${option} is for chases. A puzzle takes --depth and --gadgets.`,
  },

  serve: {
    help: (port: number) => ({
      usage: '[--port N] [--host [ADDRESS]]',
      summary: `serve the game and editor on this computer (port ${port}), or with --host to its network`,
    }),
    portBusy: (port: number) => `Port ${port} is in use. Choose another with --port.`,
    portRefused: (port: number) => `Port ${port} cannot be opened. Choose another with --port.`,
    badHost:
      '--host takes an address of this computer, such as 192.168.1.20, or nothing. The port goes in --port.',
    notOurs: (host: string) =>
      `${host} is not an address of this computer. Use --host alone to serve all that it has.`,
    at: (address: string) => `Mazemunch is at ${address}`,
    noNetwork:
      'This computer is on no network, so nobody else can open it. Join one, and start again.',
    loopbackOnly:
      'That address works on this computer only. Use --host alone to serve its network.',
    forClass: 'Anyone on this network can open that address, or scan the code.',
    forTeacher: (address: string) =>
      `On this computer, open ${address}\nThat has your saved mazes, and its links work for the class.`,
    alsoOn: (address: string, adapter: string) =>
      `If the class is on ${adapter}, start again with --host ${address}`,
    howToStop: 'Press Ctrl+C to stop.',
  },
};
