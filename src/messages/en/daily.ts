import { counted, number } from './grammar';

const written = (date: string, options: Intl.DateTimeFormatOptions) =>
  new Date(date).toLocaleDateString('en-GB', { ...options, timeZone: 'UTC' });

export const daily = {
  title: 'Daily maze',
  heading: (day: number) => `Daily #${day}`,
  twists: {
    picnic: { name: 'Picnic', idea: 'Slow ghosts, and cake for the taking.' },
    wormholes: { name: 'Wormholes', idea: 'In one side, out the other.' },
    rink: { name: 'Ice Rink', idea: 'No brakes, and no turning on the ice.' },
    traffic: { name: 'Rush Hour', idea: 'One-way streets, with patrols.' },
    heist: { name: 'The Heist', idea: 'Empty the vaults, then get out.' },
    arcade: { name: 'Arcade', idea: 'Full size, full speed, four ghosts.' },
    caveIn: { name: 'Cave-in', idea: 'The floor gives way behind you.' },
  },
  kinds: { chase: 'Chase', puzzle: 'Puzzle' },
  names: {
    chase: (day: number) => `Daily chase #${day}`,
    puzzle: (day: number) => `Daily puzzle #${day}`,
  },
  play: { chase: 'Play the chase', puzzle: 'Play the puzzle' },
  seeStreak: 'See your streak',
  again: 'Play again',
  // Dates are YYYY-MM-DD, and months YYYY-MM.
  date: (date: string) => written(date, { weekday: 'long', day: 'numeric', month: 'long' }),
  month: (month: string) => written(month, { month: 'long', year: 'numeric' }),
  weekday: (date: string) => written(date, { weekday: 'narrow' }),
  streak: 'Streak',
  bestStreak: 'Best streak',
  streakOf: (days: number) => `${number(days)}-day streak`,
  tomorrow: (twist: string, minutes: number) =>
    `Next: ${twist}, in ${minutes < 60 ? `${minutes} min` : `${Math.round(minutes / 60)} h`}`,
  calendar: 'Calendar',
  earlierMonth: 'Previous month',
  laterMonth: 'Next month',
  wins: (wins: number) => ['Not won.', 'One of two won.', 'Both won.'][wins],
  day: (date: string) => `${written(date, { day: 'numeric', month: 'long' })}.`,
  onTime: 'On the day.',
  late: 'A late win does not mend a streak.',
  backToToday: 'Back to today',
  drawing: 'Making the puzzle…',
  newDay: 'A new day has begun.',
  today: 'Today’s maze',
  exit: 'Daily',
  notYet: 'Not yet',
  comeBack: (date: string) => `Come back on ${written(date, { dateStyle: 'long' })}.`,
  noSuchDay: 'There is no daily maze at this address.',
  share: 'Share result',
  copied: 'Copied',
  copyByHand: 'Your result, to copy',
  result: {
    heading: (day: number, twist: string) => `Mazemunch #${day} · ${twist}`,
    line: (kind: string, took: string, tries: number) =>
      `${kind} ${took} · ${counted(tries, 'try', 'tries')}`,
    untimed: (kind: string) => `${kind} won`,
    late: 'Played on a later day',
  },
};
