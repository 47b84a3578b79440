import type { Point } from '../../../game/geometry';
import { counted, number, place } from '../grammar';

export const insights = {
  bar: 'Route preview',
  play: 'Run the preview',
  pause: 'Hold the preview',
  hide: 'Hide the route',
  step: 'Step',
  stepOf: (step: number, steps: number) => `Step ${number(step)} of ${number(steps)}`,
  noRoute: 'No route to show.',
  route: 'The best route found, from blue to yellow.',
  costlyRoute: 'The best route found. A red ring marks each life lost.',
  attempt: {
    caught: (at: Point) => `The best attempt is caught at ${place(at)}.`,
    timeUp: (at: Point) => `The best attempt runs out of time at ${place(at)}.`,
    stopped: (at: Point) => `The best attempt ends at ${place(at)}.`,
  },
  left: (pellets: number) =>
    pellets > 0 ? `It leaves ${counted(pellets, 'pellet')}.` : 'It does not get out.',
  without: {
    key: (at: Point) => `A win without the key at ${place(at)}.`,
    switch: (at: Point) => `A win without the switch at ${place(at)}.`,
    portal: (at: Point) => `A win without the portal at ${place(at)}, or its twin.`,
    power: (at: Point) => `A win that needs no fright from the power pellet at ${place(at)}.`,
  },

  timesCaught: 'Times a bot was caught',
  neverCaught: 'No bot was caught.',
  noHeatYet: 'The bots have not played this maze.',

  parts: {
    key: (at: Point) => `Key at ${place(at)}`,
    switch: (at: Point) => `Switch at ${place(at)}`,
    portal: (at: Point) => `Portals at ${place(at)}`,
    power: (at: Point) => `Power pellet at ${place(at)}`,
  },
  checking: 'Checking…',
  answers: {
    skippable: '<b>Can be skipped.</b>',
    needed: '<b>Needed.</b>',
    undecided: '<b>Not decided.</b>',
  },
  frightAnswers: {
    skippable: '<b>Its fright can be skipped.</b>',
    needed: '<b>Its fright is needed.</b>',
    undecided: '<b>Not decided.</b>',
  },
  atPar: '<b>That is as short as par.</b>',
  underPar: (gap: string) => `<b>That beats par by ${gap}.</b>`,
  overPar: (gap: string) => `The route found is ${gap} over par.`,
  show: 'Show how',
};
