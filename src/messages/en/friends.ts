import { early } from './early';
import { counted, number } from './grammar';

/** Challenges, scoreboards and packs. A `name` is the sender's nickname, or empty. */
export const friends = {
  ...early.friends,
  you: 'You',
  waysIn: { makeOne: 'Make a maze', playMore: 'Play more' },
  scoreboard: {
    title: 'Scoreboard',
    all: (count: number) => `Scoreboard: ${counted(count, 'run')}`,
    more: (count: number) => `+${number(count)}`,
    watch: (name: string) => `Watch ${name}`,
    race: (name: string) => `Race ${name}`,
    unsaved: 'The scoreboard could not be saved.',
  },
  summary: {
    complete: 'Pack complete!',
    partial: (won: number, count: number) => `${won} of ${count} won`,
    theirs: (name: string, won: number, count: number) =>
      `${name || 'The sender'} won ${won} of ${count}`,
    sender: 'Sender',
    maze: 'Maze',
    points: (score: number) => counted(score, 'point'),
    whatCounts: 'A win counts here at normal speed, without rewinding or Show me.',
    unsaved: 'Your runs could not be saved. Send them before you leave.',
    send: 'Send my results',
    play: 'Play the pack',
    carryOn: 'Keep playing',
    again: 'Play again',
    collect: 'Compare results',
  },
  linkCalled: (line: number) => `Link on line ${line}`,
};
