import type { Status } from '../../game/engine/state';

interface Totals {
  readonly games: number;
  readonly wins: number;
  readonly meanScore: number;
  readonly meanTimeMs: number;
  readonly stopped: number;
  readonly illegalGhostMoves: number;
  readonly link: string | null;
}

const FLUSH = 'Flush after each answer: endl in C++, or print(move, flush=True) in Python.';
const MORE_TIME = '--turn-ms gives it longer.';
const ENDINGS = { playing: '', won: ': won', lost: ': lost' };

/** The words of `mazemunch run`. Like `cli`, they are no part of `Messages`. */
export const cliRun = {
  help: {
    usage:
      'run MAZE [--player CMD] [--ghost CMD] [--games N] [--watch] [--json]\n' +
      '                [--seed N] [--turn-ms MS] [--patience STEPS] [--base URL]',
    summary: 'let your program play the player or the ghosts; see docs/programs.md',
  },
  noCommand: (option: string) => `--${option} takes a command, such as "python3 agent.py".`,
  quoteTheCommand: 'Put a command of several words in quotes, as in --player "python3 agent.py".',
  notACount: (option: string, most: number) =>
    `--${option} takes a whole number from 1 to ${most}.`,
  watchNeedsTerminal: '--watch needs a terminal to draw on.',
  watching: (game: number, games: number, status: Status) =>
    `Game ${game} of ${games}${ENDINGS[status]}`,
  watchKeys: (hasKeyboard: boolean) =>
    `${hasKeyboard ? 'Q skips to the results. ' : ''}Ctrl+C stops.`,
  ghostNeverAsked: 'The ghost program was never started, because no ghost came to hunt.',

  fault: (role: string, game: number, turn: number, what: string) =>
    `Game ${game}, turn ${turn}: the ${role} program ${what}`,
  faults: {
    nonsense: (words: string) =>
      `answered ${words}. An answer is a line holding R, U, L, D or -. Print anything else to standard error.`,
    flood: (words: string) => `printed on and on without ending its line: ${words}`,
    unstarted: (cause: string) => `could not be started: ${cause}.`,
    missing: (command: string) =>
      `could not be found or run: ${command}\nA program in this folder needs ./ before its name, or its interpreter, as in "python3 agent.py".${command.includes(' ') ? ` A path with spaces needs quotes of its own, as in "'./my ghost'".` : ''}`,
    killed: (signal: string) => `crashed with ${signal} before it answered.`,
    ended: (status: number | null) =>
      status === 0
        ? 'ended before it answered. It should go on answering until its input ends.'
        : `crashed with exit status ${status} before it answered.`,
    unfinished: (words: string, ms: number) =>
      `printed ${words}, but did not end the line within ${ms} ms.`,
    silent: (ms: number) =>
      `gave no answer within ${ms} ms. ${FLUSH} Read one turn at a time, not the whole input. ${MORE_TIME}`,
    slow: (ms: number) => `gave no answer within ${ms} ms. ${MORE_TIME} ${FLUSH}`,
  },

  summary: (totals: Totals, isBot: boolean, patience: number) =>
    [
      `${isBot ? 'Our bot' : 'The player'} won ${totals.wins} of ${totals.games} ${totals.games === 1 ? 'game' : 'games'}.`,
      `Mean score ${+totals.meanScore.toFixed(1)}, mean time ${(totals.meanTimeMs / 1000).toFixed(2)} s.`,
      totals.stopped > 0 &&
        `Games stopped after ${patience} steps with no pellet eaten: ${totals.stopped}. --patience changes that limit.`,
      totals.illegalGhostMoves > 0 &&
        `Ghost answers that were not among the moves offered: ${totals.illegalGhostMoves}. Our ghost chose instead.`,
      totals.link && `Watch the best game: ${totals.link}`,
    ]
      .flatMap((line) => (line ? `${line}\n` : []))
      .join(''),
};
