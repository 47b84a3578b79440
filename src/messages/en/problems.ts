import type { Point } from '../../game/geometry';
import { LIMITS } from '../../game/level/limits';
import type { ProblemFacts } from '../../game/level/problem';
import type { Sentences } from '../grammar/sentences';
import { allOf, character, counted, number, oneOf, place, places } from './grammar';

const ROWS_NAMED = 10;
const LIBRARY_FAULTS = {
  'cut-short': 'This library file is cut short or damaged.',
  newer: 'This library file was made by a newer version of Mazemunch.',
  damaged: 'This library file is damaged.',
  'too-long': 'This is over the limit of 256 MB for a library file.',
  misplaced: 'This is a library file, not one maze. Open it on the site, with Import in My mazes.',
};
const FIELDS = {
  note: 'note',
  winNote: 'win note',
  name: 'name',
  author: 'author',
  pack: 'pack name',
};

export const problems: Sentences<ProblemFacts, { cells: readonly Point[] }> = {
  'no-player': () => 'There is no player. Place one to start from.',
  'several-players': ({ cells }) => `There are ${number(cells.length)} players. Keep just one.`,
  'no-pellets': () => 'There are no pellets, so there is nothing to win.',
  'unreachable-pellets': ({ cells }) =>
    `The player cannot reach ${counted(cells.length, 'pellet')} ${places(cells)}.`,
  'portal-without-twin': ({ cells }) =>
    `Each portal needs exactly one twin with the same number ${places(cells)}.`,
  'no-way-out': ({ cells }) => `The player cannot reach a way out ${places(cells)}.`,
  'lock-without-key': ({ cells }) =>
    `There is a lock but no key, so it is only a wall ${places(cells)}.`,
  'key-without-lock': ({ cells }) => `There is a key but no lock for it to open ${places(cells)}.`,
  'gate-without-switch': ({ cells }) =>
    `There is a gate but no switch, so it never moves ${places(cells)}.`,
  'switch-without-gate': ({ cells }) =>
    `There is a switch but no gate for it to move ${places(cells)}.`,
  'no-ghosts': () => 'There are no ghosts, so nothing gives chase.',
  'ghost-shut-in': ({ cells }) =>
    `${counted(cells.length, 'ghost')} can never reach the player ${places(cells)}.`,
  'ghost-beside-start': ({ cells }) => `A ghost starts right beside the player ${places(cells)}.`,
  'tunnels-off': () => 'Openings face each other across the edge, but tunnels are off.',

  'short-rows'({ cells, oneLong }) {
    const rows = cells.slice(0, ROWS_NAMED).map(([, y]) => String(y + 1));
    if (oneLong) return `Row ${rows[0]} is longer than the others, which were padded with floor.`;
    if (cells.length === 1) return `Row ${rows[0]} was short, and padded with floor.`;
    if (cells.length > ROWS_NAMED) rows.push(`${cells.length - ROWS_NAMED} more`);
    return `Rows ${allOf(rows)} were short, and padded with floor.`;
  },
  'tunnels-assumed': () => 'Some pellets can be reached only through the edges, so tunnels are on.',
  'openings-joined': () => 'Openings in the edges face each other, so tunnels are on.',
  'start-assumed': () =>
    'The grid marks no player, so a start was chosen. You can move it in the editor.',
  'floor-assumed': () =>
    'Pellets outside the walls, inside them or in the ghost house were left as floor.',
  'title-assumed': ({ line, word, isName }) =>
    isName
      ? `Line ${line}: "${word}" is not a setting, so the line was taken as the name. Remove it, or put "name:" in front to keep it.`
      : `Line ${line}: "${word}" is not a setting, so the line was left out.`,
  'ghost-order': () =>
    'The numbered starts lose their order: all are now plain ghosts, counted in reading order.',

  empty: () => 'There is no maze here.',
  'not-a-maze': () => 'This does not look like a maze.',
  'unknown-character'(facts) {
    if (!('char' in facts))
      return facts.symbols
        ? `The legend leaves out ${allOf(facts.symbols.map(character))}.`
        : 'This grid does not say what its symbols mean.';
    const {
      char,
      line,
      cells: [cell],
    } = facts;
    const unknown = `Unknown character ${character(char)} at ${place(cell)}${line === cell[1] + 1 ? '' : ` (line ${line})`}.`;
    return 'needsRulesLine' in facts
      ? `${unknown} If this maze has gadgets, put a line such as "rules: classic" or "rules: puzzle" above it.`
      : unknown;
  },
  'unknown-setting': ({ line, word, settings }) =>
    `Line ${line}: "${word}" is not a setting. The settings are ${allOf(settings)}.`,
  'repeated-setting': ({ line, setting }) =>
    `Line ${line}: "${setting}" is given twice, with different values.`,
  'bad-rule': ({ line, setting, allowed }) =>
    'words' in allowed
      ? `Line ${line}: "${setting}" must be ${oneOf(allowed.words)}.`
      : `Line ${line}: "${setting}" must be a whole number from ${allowed.min} to ${allowed.max}.`,
  'too-big': ({ width, height }) =>
    `This maze is ${width} x ${height} cells; the limit is ${LIMITS.side} x ${LIMITS.side}.`,
  'too-long': () => 'This is over the limit of 1 MB of level text.',
  'too-many-ghosts': ({ count }) =>
    `That makes ${number(count)} ghosts; the limit is ${LIMITS.ghosts}.`,
  'name-too-long': ({ field, most }) =>
    `The ${FIELDS[field]} is over the limit of ${most} characters.`,
  'damaged-link': () =>
    'This link is damaged: part of it is missing or has changed. Ask for it to be sent again.',
  'newer-link': () => 'This link was made by a newer version of Mazemunch.',
  'unknown-link': () =>
    'There is no maze or page at this address. If somebody sent it, ask for it to be sent again.',
  unreadable: () => 'This file cannot be read.',
  'too-many-grids': ({ count }) =>
    `This file holds ${number(count)} mazes; the limit is ${LIMITS.packMazes}. Split it up.`,
  'bad-tiled-map': () =>
    'This Tiled map cannot be read. Save it with square cells, a few layers, and CSV as its tile layer format.',
  'bad-library': ({ fault }) => LIBRARY_FAULTS[fault],
  'no-worker': () => 'The maze could not be made. Reload the page and try again.',
  'bad-picture': () => 'This picture is damaged, or of a kind that cannot be read.',
  'too-many-pixels': ({ width, height, most }) =>
    `This picture is ${number(width)} x ${number(height)} pixels; the limit is ${number(most)} in all.`,
  'svg-too-long': () => 'This SVG is over the limit of 2 MB. Save it as a PNG.',
  'stripped-card': () =>
    'This share card has lost its maze, as happens when an app shrinks a picture. Scan its QR code if it has one, or ask for the link or the original file.',
  'replay-too-long': () => `This replay is over the limit of ${number(LIMITS.replaySteps)} steps.`,
  'bad-move': ({ move, char }) => `Move ${move} is ${character(char)}; moves are R, U, L, D and -.`,
  'bad-recipe': (limit) =>
    'ghosts' in limit
      ? `A generated maze has at most ${limit.ghosts} ghosts.`
      : `A generated maze${limit.house ? ' with a house' : ''} is from ${limit.least} to ${limit.most} cells each way.`,
  'not-generated': ({ grade }) =>
    `Could not make a beatable${grade ? ` ${grade}` : ''} maze of that size with that many ghosts. Try another number of ghosts.`,
};
