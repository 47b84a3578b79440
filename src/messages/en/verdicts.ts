import { counted } from './grammar';

export const verdicts = {
  parSteps: (steps: number) => `Par ${counted(steps, 'step')}.`,
  shortest: 'No route is shorter.',
  impossible: '<b>Impossible.</b>',
};
