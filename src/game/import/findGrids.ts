import { LIMITS } from '../level/limits';
import { failure, type Failure } from '../level/problem';
import { contentLines } from '../text/lines';
import { hasProse } from './readers/cells';
import { readCsv } from './readers/csv';
import { readEmoji } from './readers/emoji';
import { readJson } from './readers/json';
import { readLines } from './readers/lines';
import { readSource } from './readers/source';
import { readTiledXml } from './readers/tiledXml';
import {
  findGrid,
  refuseSurvey,
  surveyGrid,
  surveyOf,
  type ForeignGrid,
  type FoundGrid,
  type Reader,
} from './survey';

/** The most particular first, since nearly any text is lines of characters. */
const READERS: readonly Reader[] = [
  readTiledXml,
  readJson,
  readSource,
  readCsv,
  readEmoji,
  readLines,
];

/** A row of tildes may be a row of somebody else's symbols, as it may be of ice. */
const foreignGridIn = (text: string): ForeignGrid | undefined => findGrid(contentLines(text, true));

/** Where dropping lines from the text gives this very grid, a person may drop more or fewer. */
function withLines(grid: FoundGrid, whole?: ForeignGrid): FoundGrid {
  if (!whole) return grid;
  const { rows } = grid.survey;
  const bare = (row: string) => row.replace(/[\s,;]/g, '');
  const firstRow = bare(rows[0].join(''));
  const top = whole.lines.findIndex(({ text }) => bare(text) === firstRow);
  const suggestedTrim = { top, bottom: whole.lines.length - top - rows.length };
  if (top < 0 || suggestedTrim.bottom < 0) return grid;
  const isSame = JSON.stringify(surveyGrid(whole, suggestedTrim).rows) === JSON.stringify(rows);
  return isSame ? { ...grid, lines: { ...whole, suggestedTrim } } : grid;
}

/** The grids of the first reader that knows the text, or that reader's reason for giving none. */
export function searchText(text: string): { grids: FoundGrid[]; refusal?: Failure } {
  for (const read of READERS) {
    const findings = read(text);
    if (findings.length === 0) continue;
    // A grid that is broken or too big stays among the others, so that it is seen to be left out.
    const grids = findings.map((one) =>
      'survey' in one ? one : { survey: { ...surveyOf([]), refusal: one } },
    );
    const refusals = grids.map(({ survey }) => refuseSurvey(survey));
    if (refusals.every(Boolean)) return { grids: [], refusal: refusals[0] };
    if (grids.length > LIMITS.packMazes)
      return { grids: [], refusal: failure({ code: 'too-many-grids', count: grids.length }) };
    const mayBeTrimmed = grids.length === 1 && read !== readTiledXml;
    return { grids: mayBeTrimmed ? [withLines(grids[0], foreignGridIn(text))] : grids };
  }
  // Too small or too odd for the readers to be sure of, it may still be a block of equal lines.
  const lines = foreignGridIn(text);
  const survey = lines && surveyGrid(lines, lines.suggestedTrim);
  return { grids: survey && !hasProse(survey.rows) ? [{ survey, lines }] : [] };
}

export const findGrids = (text: string): FoundGrid[] => searchText(text).grids;
