import type { Want } from '../../game/suggest/suggestion';

/** The words of `mazemunch suggest`. Like `cli`, they are no part of `Messages`. */
export const cliSuggest = {
  help: {
    usage: 'suggest MAZE --want beatable|harder|easier|finished',
    summary: 'print a proved variant, and say on standard error what changed',
  },
  alreadyBeatable: 'It is beatable already, so nothing has changed.',
  notBeatable: 'It is not proved beatable with no life lost. Try --want beatable first.',
  none: {
    beatable: 'No change to one or two cells, or to one rule, was found that makes it beatable.',
    harder: 'No change was found that is clearly harder and still beatable.',
    easier: 'No change was found that is clearly easier.',
    finished: 'No way was found to finish it.',
  } satisfies Record<Want, string>,
};
