import { expect, test } from 'vitest';
import { traceReplay } from '../../../src/game/engine/replay';
import traces from '../../fixtures/classic-traces.json';
import gadgetCases from '../../fixtures/gadget-cases.json';
import { level } from '../../support/mazes';

test.each(traces)('reference game %# matches', ({ maze, moves, ...expected }) => {
  expect(traceReplay(level('tunnels: off', maze), moves)).toMatchObject(expected);
});

test.each(gadgetCases.traces)(
  'reference game %# with gadgets matches',
  ({ maze, moves, ...expected }) => {
    expect(traceReplay(level(maze), moves)).toEqual(expected);
  },
);
