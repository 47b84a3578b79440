import { wallWord } from '../src/editor/edits/stencils';
import { blankGrid, draftOf, type Draft } from '../src/game/level/draft';
import type { Grid } from '../src/game/level/grid';
import { PRESETS } from '../src/game/level/rules';
import { anyTileOfChar, Tile } from '../src/game/level/tiles';
import { KINDS } from '../src/ui/library/newMaze/templates';

const [[, room], [, rock]] = KINDS.chase.templates;
const [[, puzzleRoom]] = KINDS.puzzle.templates;

/** Draws rows on a grid from this corner, leaving it as it is under a space. */
function drawn(grid: Grid, left: number, top: number, rows: string[], rules = PRESETS.arcade) {
  rows.forEach((row, y) =>
    row.split('').forEach((char, x) => {
      if (char !== ' ') grid.cells[(top + y) * grid.width + left + x] = anyTileOfChar(char) ?? 0;
    }),
  );
  return draftOf(grid, { rules });
}

function word(text: string, ink = '#'): string[] {
  const { width, height, cells } = wallWord(text) as Grid;
  const chars = Array.from(cells, (tile) => (tile === Tile.wall ? ink : ' ')).join('');
  return Array.from({ length: height }, (_, y) => chars.slice(y * width, (y + 1) * width));
}

const inked = (rows: string[], ink: string) => rows.map((row) => row.replaceAll('#', ink));

const HEART = [
  ' ###   ### ',
  '##### #####',
  '###########',
  '###########',
  ' ######### ',
  '  #######  ',
  '   #####   ',
  '    ###    ',
  '     #     ',
];
const HALF = [
  '##########',
  '#        #',
  '# ## ### #',
  '#         ',
  '# ## # ###',
  '#    #   #',
  '#### ### #',
  '     #    ',
  '#### # ###',
  '#         ',
  '# ## ### #',
  '#  #      ',
  '## # # ###',
  '#    #   #',
  '# ###### #',
  '#         ',
  '##########',
];
const GADGETS = ['1     K', '', '', '   @', '', '', '$     1'];

/** Things that people draw and then want finished, on each kind of new maze. */
export const DRAWINGS: Record<string, Draft> = {
  'nothing, on an empty grid': drawn(blankGrid(28, 31), 0, 0, []),
  'a name on an empty grid': drawn(blankGrid(28, 31), 6, 7, word('LUCY')),
  'a name in the room': drawn(room(19, 17), 4, 6, word('SAM')),
  'a name carved in rock': drawn(rock(28, 31), 8, 8, word('ZOE', '_')),
  'a heart in the room': drawn(room(27, 23), 8, 6, HEART),
  'a heart of pellets': drawn(blankGrid(25, 23), 7, 7, inked(HEART, '.')),
  'half a maze': drawn(blankGrid(19, 17), 0, 0, HALF),
  'gadgets in rock': drawn(rock(19, 17), 5, 4, GADGETS),
  'gadgets in the puzzle room': drawn(puzzleRoom(11, 9), 2, 1, GADGETS, PRESETS.puzzle),
};
