import type { GameEvent } from '../../game/engine/events';
import type { Grade } from '../../game/level/grades';
import type { PresetName } from '../../game/level/rules';
import type { Medal } from '../../game/prover/medals';
import type { RaceFacts } from '../../game/run/race';
import type { Sentences } from '../grammar/sentences';
import { game } from './game';
import { counted, time } from './grammar';

const points = (score: number) => counted(score, 'point');
const percent = (share: number) =>
  share.toLocaleString('en-GB', { style: 'percent', maximumFractionDigits: 0 });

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

const race: Sentences<RaceFacts> = {
  'rival-unfinished': ({ score }) => `Your rival did not finish, and scored ${points(score)}.`,
  'rival-won': ({ timeMs, score }) => `Your rival won in ${time(timeMs)} with ${points(score)}.`,
  level: () => 'A dead heat with your rival.',
  ahead: ({ byMs }) => `You beat your rival by ${time(byMs)}.`,
  behind: ({ byMs }) => `Your rival was ${time(byMs)} quicker.`,
};

/** Words in <b> are shown in bold. */
export const play = {
  byAuthor: (author: string) => `By ${author}`,
  presetRules: (preset: PresetName) => `${game.presets[preset]} rules`,
  practice: 'Practice',
  board: (width: number, height: number) => `The maze, ${width} by ${height} cells`,
  extraLifePopup: '1UP',
  hud: { score: 'Score', pelletsLeft: 'Pellets left', lives: 'Lives' },
  prompts: {
    keys: (steering: string) => `Press an arrow or ${steering} to start`,
    keysOrBack: (steering: string) => `Press an arrow or ${steering} to start · Esc goes back`,
    touch: 'Swipe to steer, or tap to start',
    guided: 'Showing the way. Steer to take over.',
  },
  banners: { ready: 'Ready', paused: 'Paused', rewind: 'Rewind', seeking: 'Seeking…' },
  buttons: {
    start: 'Start',
    resume: 'Resume',
    pause: 'Pause',
    restart: 'Restart',
    rewind: 'Rewind',
    sight: 'Ghost sight',
    showMe: 'Show me',
    thinking: 'Thinking…',
    mute: 'Mute',
    edit: 'Edit',
    share: 'Share',
  },
  tips: {
    key: (key: string) => `Key: ${key}`,
    rewind: (key: string) => `Hold to rewind. Key: ${key}`,
    sight: (key: string) => `Show where the ghosts are heading. Key: ${key}`,
    showMe: 'Let the prover take over from here',
    copy: 'Make your own copy',
  },
  showMe: {
    noSafeWay: 'No safe way from here.',
    noRoute: 'No route found from here.',
    tryRewinding: 'Try rewinding.',
  },
  result: {
    label: 'Result',
    won: 'You win',
    lost: 'Game over',
    medal: { gold: 'Gold time', silver: 'Silver time', bronze: 'Bronze time' } satisfies Record<
      Medal,
      string
    >,
    practice: 'A practice run does not count.',
    score: 'Score',
    time: 'Time',
    total: (score: number) => `With the mazes before: ${points(score)}`,
    bestScore: (score: number) => `Best so far on this maze: ${points(score)}`,
    best: (score: number, timeMs: number) =>
      `Best so far on this maze: ${points(score)}, ${time(timeMs)}`,
    retry: 'Retry',
    watch: 'Watch',
  },
  race,
  challenge: {
    title: '<b>A challenge.</b>',
    won: (timeMs: number, score: number) =>
      `The sender won in ${time(timeMs)} with ${points(score)}.`,
    unfinished: (score: number) => `The sender did not finish, and scored ${points(score)}.`,
    invitation: 'Race their see-through self.',
    watch: 'See it',
  },
  watch: {
    titles: { route: 'The proved route', own: 'Your run', rival: 'Their run' },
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
  cleared: {
    byYou: (timeMs: number) => `You have cleared it in ${time(timeMs)}.`,
    bySender: 'The sender has cleared it.',
    byNobody: 'No person has cleared it here yet.',
  },
  medalTimes: 'Medal times',
  medals: { gold: 'Gold', silver: 'Silver', bronze: 'Bronze' } satisfies Record<Medal, string>,
  /** A medal's time is whole seconds. */
  medalTime: (timeMs: number) => time(timeMs).replace('.0', ''),
  verdict: {
    beatable: '<b>Beatable.</b> A route exists.',
    par: (timeMs: number) => `Par ${time(timeMs)}.`,
    impossible: '<b>Impossible</b> without losing a life.',
    unknown: 'No route found yet.',
    failed: 'The search could not run.',
    searchHarder: 'Search harder',
    tryAgain: 'Try again',
    searching: 'Looking for a route…',
    progress: 'Search',
  },
  difficulty: {
    estimate: (grade: Grade, won: number) =>
      `<b>${game.grades[grade]}</b> (estimate: bots won ${percent(won)})`,
    estimating: 'Estimating difficulty…',
  },
  spoken: {
    events,
    caught: (lives: number) => `Caught. ${counted(lives, 'life', 'lives')} left.`,
    won: (score: number) => `Maze cleared, with ${points(score)}.`,
    lost: (score: number) => `Out of lives, with ${points(score)}.`,
    paused: 'The game is waiting.',
  },
};
