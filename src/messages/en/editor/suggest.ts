import { counted } from '../grammar';

export const suggest = {
  wants: {
    beatable: 'Make it beatable',
    finished: 'Finish it',
    harder: 'Harder',
    easier: 'Easier',
  },
  tips: {
    beatable: 'Find the smallest change that lets it be won',
    finished: 'Keep what you drew, and fill the rest with a maze',
    harder: 'Change the layout so that it is harder to win',
    easier: 'Change the layout so that it is easier to win',
  },
  mendFirst: 'Suggestions come once the problems are mended.',
  noLifeLost: 'This looks for a win with no life lost.',
  withinSelection: 'Only the selected cells may change.',
  looking: 'Looking…',
  lookingForMore: 'Looking for more…',
  stop: 'Stop',
  close: 'Close the suggestions',
  found: (count: number) => `${counted(count, 'suggestion')}, proved beatable.`,
  nothing: {
    beatable: 'No change to one or two cells, or to one rule, was found that is enough.',
    finished: 'No way was found to finish it.',
    harder: 'No change was found that is clearly harder and still beatable.',
    easier: 'No change was found that is clearly easier.',
  },
  nothingWithin: 'Nothing was found within the selection. Try selecting more, or nothing.',
  failed: 'The search could not run. Try again.',
  list: 'Suggestions',
  changesMarked: 'Changed cells are outlined.',
  drawingMarked: 'All but your outlined drawing is filled in.',
  holds: (pellets: number, ghosts: number) =>
    `It has ${counted(pellets, 'pellet')} and ${counted(ghosts, 'ghost')}.`,
  apply: 'Apply',
  applyNumber: (number: number) => `Apply suggestion ${number}`,
  applied: 'Applied. Undo takes it back.',
};
