import { game } from './game';

/** A win's steps by turns, and otherwise its time. */
export interface Feat {
  readonly timeMs: number;
  readonly steps?: number;
  readonly score: number;
}

const feat = ({ timeMs, steps, score }: Feat) =>
  `${steps === undefined ? game.time(timeMs) : game.steps(steps)}, score ${score}`;
/** No line breaks between a key and what it does. */
const keyList = (keys: readonly (string | false)[]) =>
  keys
    .filter(Boolean)
    .join(' · ')
    .replace(/(?<=\b[A-Z]) | (?=·)/g, '\u00a0');

/** The words of `mazemunch play`. Like `cli`, they are no part of `Messages`. */
export const cliPlay = {
  help: {
    usage: 'play MAZE... [--base URL]',
    summary: 'play in this terminal, with the arrows or WASD',
  },
  mazeOnStdin:
    'play reads keys from standard input, so the maze cannot come from there. Name a file or a link, as in: mazemunch generate > maze.txt && mazemunch play maze.txt',
  noKeyboard: 'play needs a keyboard, but standard input is not a terminal.',
  noScreen: 'play needs a terminal that it can draw in, but standard output is not one.',
  place: (name: string, stage: number, all: number) => `${stage}/${all}  ${name}`,
  toBeat: (rival: Feat) => `To beat: ${feat(rival)}.`,
  keys: (byTurns: boolean, canSkip: boolean) =>
    keyList([
      byTurns ? 'Arrows or WASD step · X waits · Z undoes' : 'Arrows or WASD steer · P pauses',
      'R restarts',
      canSkip && 'N skips',
      'Q quits',
    ]),
  ready: 'Press an arrow or WASD to start.',
  paused: 'Paused. Press P or steer to go on.',
  lost: (why: string, byTurns: boolean) =>
    `Game over. ${why} ${byTurns ? 'Z undoes, R restarts.' : 'R restarts.'}`,
  next: 'Press Enter for the next maze.',
  result: (name: string, outcome: string) => `${name}: ${outcome}`,
  wonIn: (win: Feat) => `You win in ${feat(win)}.`,
  notWon: (isOver: boolean, score: number) =>
    `${isOver ? 'Game over' : 'Not finished'}, score ${score}.`,
  challenge: 'Challenge a friend:',
  tooLong: 'This run is too long for a link.',
  lentLives: 'It took lives from an earlier maze, so it makes no challenge.',
  packResults: 'Your results for the pack:',
};
