import type { GameEvent } from '../../game/engine/events';
import type { Point } from '../../game/geometry';
import { early } from './early';
import { counted, oneOf, place, time } from './grammar';

const points = (score: number) => counted(score, 'point');

/** Null is for an event that has only a sound, or that a change of phase speaks for. */
const events: Record<GameEvent['type'], string | null> = {
  pellet: null,
  power: 'Power pellet. The ghosts can be eaten.',
  ghost: 'Ghost eaten.',
  fruit: 'Fruit eaten.',
  life: 'Extra life.',
  caught: null,
  won: null,
  portal: 'Through a portal.',
  arrow: null,
  key: 'Key picked up.',
  unlock: 'Lock opened.',
  switch: 'The gates have changed.',
  slide: null,
  crack: 'The floor fell away behind you.',
  treat: 'Treat eaten.',
  wayOpens: 'The way out is open.',
  wake: 'A sleeper has woken.',
  patrol: null,
  timeUp: null,
};

/** Words in <b> are shown in bold. */
export const play = {
  ...early.play,
  banners: { ...early.play.banners, seeking: 'Seeking…' },
  fullScreen: {
    enter: 'Full screen',
    leave: 'Leave full screen',
    refused: 'The browser did not allow full screen.',
  },
  extraLifePopup: '1UP',
  showMe: {
    noWay: 'There is no way to win from here.',
    noRoute: 'No route found from here.',
    tryRewinding: 'Try rewinding.',
    tryUndoing: 'Try undoing.',
  },
  watch: {
    titles: { own: 'Your run', rival: 'Their run' },
    position: 'Position',
    speed: 'Speed',
    done: 'Done',
  },
  unsaved: {
    best: 'Your best result could not be saved.',
    progress: 'Your progress could not be saved.',
    both: 'Your best result and progress could not be saved.',
    why: 'This browser’s storage is full or blocked.',
  },
  verdict: {
    beatable: '<b>Beatable.</b> A route exists.',
    par: (timeMs: number) => `Par ${time(timeMs)}.`,
    unknown: 'No route found yet.',
    failed: 'The search could not run.',
    searchHarder: 'Search harder',
    tryAgain: 'Try again',
    searching: 'Looking for a route…',
    progress: 'Search',
  },
  spoken: {
    events,
    caught: (lives: number) => `Caught. ${counted(lives, 'life', 'lives')} left.`,
    won: (score: number) => `Maze cleared, with ${points(score)}.`,
    lost: (score: number) => `Out of lives, with ${points(score)}.`,
    paused: 'The game is waiting.',
    blocked: 'You cannot go that way.',
    at: (point: Point) => `You are at ${place(point)}.`,
    open: (ways: readonly ('up' | 'down' | 'left' | 'right')[]) =>
      ways.length > 0 ? `You can go ${oneOf(ways)}.` : 'No way is open.',
    ghostAt: (point: Point) => `A ghost is at ${place(point)}.`,
  },
};
