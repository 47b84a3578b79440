import { cellAt } from '../../game/geometry';
import type { Skipping } from '../../game/matters/skipping';
import type { EditorState } from '../state/editorStore';
import { COLOURS, type Marker } from './marker';
import { markRoute } from './routeMarks';
import { legsOf } from './trail';
import type { Insights, Matter } from './useInsights';

export const mostDeaths = (deaths: Uint16Array): number => deaths.reduce((a, b) => Math.max(a, b));

/** The heat map's colour, for a share of the most deaths on any cell. */
export const heatColour = (share: number): string =>
  `rgb(255 82 87 / ${(0.12 + 0.7 * Math.sqrt(share)).toFixed(2)})`;

/** The same on the maze and in the list. */
export const BADGES: Record<Skipping['answer'], { text: string; colour: string }> = {
  needed: { text: '✓', colour: COLOURS.good },
  skippable: { text: '!', colour: COLOURS.notice },
  undecided: { text: '?', colour: '#c4c8d8' },
};

/** One life of the last run, with a ring where it ends. */
function markLife(marker: Marker, cells: readonly number[]): void {
  const { walks, jumps } = legsOf(marker.grid, cells);
  marker.stroke(`${COLOURS.trail}c0`, 2.5, 0, (pen) => {
    for (const walk of walks)
      walk.forEach((cell, at) => pen[at > 0 ? 'lineTo' : 'moveTo'](...marker.middleOf(cell)));
  });
  for (const jump of jumps) marker.link(jump, `${COLOURS.trail}90`);
  marker.ring(marker.middleOf(cells[cells.length - 1]), COLOURS.trail, 3);
}

function markMatter(marker: Marker, { cells, skipping }: Matter, isSkipped: boolean): void {
  if (!skipping) return;
  const { text, colour } = BADGES[skipping.answer];
  for (const cell of cells) {
    const [x, y] = marker.middleOf(cell);
    const aside = Math.max(0.42, 7 * marker.pixel);
    if (isSkipped) marker.ring([x, y], colour, 2, 4);
    marker.tag([x + aside, y - aside], text, colour);
  }
}

export function markInsights(
  marker: Marker,
  { route, skipped, matters = [], trail = [], deaths, unsafe = [] }: Insights,
  { layers, playback }: Pick<EditorState, 'layers' | 'playback'>,
): void {
  const most = deaths ? mostDeaths(deaths) : 0;
  deaths?.forEach((count, cell) => count > 0 && marker.tint([cell], heatColour(count / most), 1));
  marker.tint(
    unsafe.map((point) => cellAt(marker.grid, point)),
    COLOURS.error,
    0.45,
  );
  if (layers.trail && !playback) for (const cells of trail) markLife(marker, cells);
  if (route) markRoute(marker, route, playback?.step);
  for (const matter of matters)
    if (!playback || matter === skipped) markMatter(marker, matter, matter === skipped);
}
