import { gadgetsIn } from '../level/census';
import { COLOURS, type Draft } from '../level/draft';
import { facingOpenings } from '../level/edges';
import type { Grid } from '../level/grid';
import { changedRules, formatRule, RULE_NAMES } from '../level/rules';
import { TILES, VISIBLE_FLOOR } from '../level/tiles';
import { contentLines } from './lines';
import { titleOf } from './title';

export function writeRows(
  { width, height, cells }: Grid,
  charOf: (tile: number) => string,
): string[] {
  const chars = TILES.map(({ tile }) => charOf(tile));
  return Array.from({ length: height }, (_, y) => {
    let row = '';
    for (let cell = y * width; cell < (y + 1) * width; cell++) row += chars[cells[cell]];
    return row;
  });
}

/** Reading the result gives the same draft. */
export function writeLevelText(draft: Draft): string {
  const { name, author, colour, note, winNote, rules } = draft;
  // Editors and chat apps trim spaces, so floor at the ends of a row is written visibly.
  const rows = writeRows(draft, (tile) => TILES[tile].char).map((row) =>
    row.replace(/^ | $/g, VISIBLE_FLOOR),
  );

  const stated = new Set(changedRules(rules));
  if (facingOpenings(draft).length > 0) stated.add('tunnels');
  // Under a header, a first row of letters cannot be taken for a title.
  const looksTitled = () => titleOf(contentLines(rows.join('\n'))) !== undefined;
  const headers = [
    name && `name: ${name}`,
    author && `author: ${author}`,
    colour !== COLOURS[0] && `colour: ${colour}`,
    note && `note: ${note}`,
    winNote && `winNote: ${winNote}`,
    (rules.preset !== 'classic' || gadgetsIn(draft).length > 0 || looksTitled()) &&
      `rules: ${rules.preset}`,
    ...RULE_NAMES.map((field) => stated.has(field) && `${field}: ${formatRule(rules[field])}`),
  ].filter((line) => typeof line === 'string' && line !== '');

  return [...headers, ...(headers.length > 0 ? [''] : []), ...rows, ''].join('\n');
}
