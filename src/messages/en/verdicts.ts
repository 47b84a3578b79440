import { counted } from './grammar';

export const verdicts = {
  beatable: '<b>Beatable.</b>',
  parSteps: (steps: number) => `Par ${counted(steps, 'step')}.`,
  shortest: 'No route is shorter.',
  losing: (lives: number) =>
    `<b>Beatable</b>, losing ${lives === 1 ? 'a life' : `${lives} lives`}.`,
  needsALife: '<b>No route wins without losing a life.</b> None that loses one is found yet.',
  impossible: '<b>Impossible.</b>',
};
