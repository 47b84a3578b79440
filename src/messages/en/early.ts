import type { PresetName } from '../../game/level/rules';
import type { Gadget } from '../../game/level/tiles';
import type { SurpriseFacts } from '../../game/run/surprises';
import type { Sentences } from '../grammar/sentences';
import { counted, number, roundTime, time } from './grammar';

const inSteps = (count: number) => counted(count, 'step');

const presets: Record<PresetName, string> = {
  classic: 'Classic',
  arcade: 'Arcade',
  terminal: 'Terminal',
  puzzle: 'Puzzle',
};

const surprises: Sentences<SurpriseFacts> = {
  'by-turns': ({ hasGhosts }) =>
    hasGhosts ? 'By turns: ghosts move only when you do.' : 'By turns: take your time.',
  'way-out': ({ hasPellets }) =>
    hasPellets ? 'Eat every pellet, then reach the way out.' : 'Reach the way out.',
  'time-limit': ({ timeMs }) => `Time limit: ${roundTime(timeMs)}.`,
  'step-limit': ({ steps }) => `You have ${inSteps(steps)}.`,
  'ghosts-faster': () => 'Ghosts are faster than you.',
  'ghosts-slower': () => 'Ghosts are slower than you.',
  'ghost-pace': ({ moves, steps }) => `Ghosts take ${inSteps(moves)} to your ${steps}.`,
  'power-useless': () => 'Power pellets do not scare the ghosts.',
  'power-brief': ({ timeMs }) => `Power pellets last only ${roundTime(timeMs)}.`,
  'power-steps': ({ steps }) => `Power pellets last ${inSteps(steps)}.`,
  'player-fast': () => 'You move very fast.',
  'no-early-turns': () => 'Steering into a wall stops you.',
  'edges-join': () => 'Leave by one edge to come in at the other.',
  'edges-closed': () => 'Gaps in the edge are not tunnels.',
};

/**
 * The part of each area that a link needs before play. It is fetched ahead of the rest, so keep it
 * small. Words in <b> are shown in bold.
 */
export const early = {
  language: 'en',
  game: {
    number,
    time,
    /** Whole sentences, run together. */
    sentences: (all: readonly (string | false | undefined)[]) => all.filter(Boolean).join(' '),
    untitled: 'Untitled maze',
    steps: inSteps,
    presets,
    /** What each gadget is called, and one line that a child could learn it from. */
    gadgets: {
      portal: { name: 'Portal', hint: 'Step into a portal to come out of its twin.' },
      arrow: { name: 'Arrow', hint: 'Nobody can go against an arrow.' },
      key: { name: 'Key', hint: 'Each key opens one lock.' },
      lock: { name: 'Lock', hint: 'A lock is a wall until you bring it a key.' },
      switch: { name: 'Switch', hint: 'Step on a switch to flip every gate.' },
      gate: { name: 'Gate', hint: 'A switch opens shut gates, and shuts open ones.' },
      ice: { name: 'Ice', hint: 'On ice you slide until something stops you.' },
      cracked: {
        name: 'Cracked floor',
        hint: 'Cracked floor falls away behind you. Ghosts float over.',
      },
      treat: { name: 'Treat', hint: 'A treat is 100 points, if you dare. You can win without it.' },
      wayOut: { name: 'Way out', hint: 'Eat any pellets, then reach the way out.' },
      sleeper: {
        name: 'Sleeper',
        hint: 'A sleeper wakes and chases when you come within two cells.',
      },
      patroller: { name: 'Patroller', hint: 'A patroller ignores you, and turns right at walls.' },
    } satisfies Record<Gadget, { name: string; hint: string }>,
  },
  shell: {
    pageTitle: (title: string) => `${title} · Mazemunch`,
    home: 'Mazemunch home',
    openInSite: 'Open in Mazemunch',
    close: 'Close',
    reload: 'Reload',
    lookingForUpdate: 'Looking for an update…',
    broken: {
      title: 'Something broke',
      notLoaded:
        'Part of Mazemunch could not be loaded. Check your connection. Your saved mazes are safe.',
      crashed: 'This screen has stopped working. Your saved mazes are safe.',
      download: 'Download the draft',
    },
    openingEditor: 'Opening the editor…',
    editorNotLoaded: 'The editor could not be loaded.',
    directionPad: 'Direction pad',
    openingLink: 'Opening the link',
    loading: 'Loading',
  },
  play: {
    byAuthor: (author: string) => `By ${author}`,
    presetRules: (preset: PresetName) => `${presets[preset]} rules`,
    practice: 'Practice',
    board: (width: number, height: number) => `The maze, ${width} by ${height} cells`,
    surprises,
    gadgets: { label: 'Gadgets in this maze', choose: 'Pick a picture to see what it does.' },
    prompts: {
      keys: (steering: string) => `Press an arrow or ${steering} to start`,
      keysOrBack: (steering: string) => `Press an arrow or ${steering} to start · Esc goes back`,
      touch: 'Swipe to steer',
      turnKeys: (steering: string, undo: string, wait: string) =>
        `Arrows or ${steering} step · ${undo} undoes · ${wait} waits`,
      turnTouch: 'Swipe or tap to step',
      restarted: 'Undo takes back the restart.',
      guided: 'Showing the way. Steer to take over.',
    },
    banners: { ready: 'Ready', paused: 'Paused', rewind: 'Rewind' },
    losses: {
      caught: 'A ghost caught you.',
      outOfTime: 'Time ran out.',
      outOfSteps: 'You ran out of steps.',
    },
    setback: {
      lost: 'Game over',
      hopeless: 'No way to win from here',
      unwinnable: 'This maze cannot be won',
      undo: 'Undo, or restart.',
      rewind: 'Hold Rewind, or restart.',
    },
    buttons: {
      home: 'Home',
      play: 'Play',
      menu: 'Menu',
      resume: 'Resume',
      pause: 'Pause',
      restart: 'Restart',
      rewind: 'Rewind',
      undo: 'Undo',
      wait: 'Wait',
      rules: 'Rules',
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
      undo: (key: string) => `Take back a step. Key: ${key}`,
      wait: (key: string) => `Stand still for a step. Key: ${key}`,
      sight: (key: string) => `Show where the ghosts are heading. Key: ${key}`,
      showMe: 'Watch a way to win from here',
      copy: 'Make your own copy',
    },
  },
  goals: {
    hud: {
      score: 'Score',
      pelletsLeft: 'Pellets left',
      lives: 'Lives',
      keysHeld: 'Keys',
      clock: 'Time',
      steps: 'Steps',
      stepsLeft: 'Steps left',
      secondsLeft: 'Time left',
      medal: 'Medal in reach',
      gap: 'Behind your rival by',
    },
    result: { won: 'You win', lost: 'Game over', retry: 'Retry' },
    ownBest: {
      time: (took: string) => `Best ${took}`,
      race: 'Race your best',
      raceTip: 'Show your best run as a see-through rival',
    },
  },
  friends: {
    challenge: {
      title: (name: string) => (name ? `${name} challenges you` : 'A challenge'),
      won: (took: string, score: number) => `Beat <b>${took}</b> · ${counted(score, 'point')}`,
      unfinished: (score: number) => `Did not finish · ${counted(score, 'point')}`,
      watch: 'See it',
    },
    pack: {
      untitled: 'Untitled pack',
      place: (pack: string, maze: number, count: number) => `${pack} · ${maze} of ${count}`,
      picker: (pack: string) => `${pack} mazes`,
      maze: (maze: number) => `Maze ${maze}`,
      clearedMaze: (maze: number) => `Maze ${maze}, cleared`,
      unplayable: (maze: number) => `Maze ${maze} cannot be played`,
      edit: 'Edit',
      next: 'Next maze',
      summary: 'See results',
    },
    savePack: {
      save: 'Save pack',
      saveTip: 'Save this pack to My mazes',
      edit: 'Edit pack',
      remix: 'Remix',
      remixTip: 'Change your copy of this pack',
      saved: 'The pack is in My mazes, ready to remix.',
      notSaved: 'The pack could not be saved. Storage may be full or blocked.',
    },
    after: {
      beat: 'Beat their time',
      sendBack: 'Send one back',
    },
  },
  settings: {
    title: 'Settings',
    actions: {
      up: 'Up',
      left: 'Left',
      down: 'Down',
      right: 'Right',
    },
    languageFailed: 'That language could not be loaded. Check your connection.',
    /** By code. Any other key goes by the word that is printed on it. */
    keyNames: {
      Space: 'Space',
      ShiftLeft: 'Left Shift',
      ShiftRight: 'Right Shift',
      IntlBackslash: 'Intl Backslash',
      Convert: 'Convert',
      NonConvert: 'Non Convert',
      KanaMode: 'Kana Mode',
    },
    numpadKey: (key: string) => `Numpad ${key}`,
  },
};
