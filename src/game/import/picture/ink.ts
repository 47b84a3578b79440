import { flood } from '../../flood';
import type { Size } from '../../geometry';
import { colourAt, colourDistance, type Pixels } from './pixels';

/** How far each pixel is from the paper behind it, from 0 to 255. */
export interface Ink extends Size {
  readonly strengths: Uint8Array;
  /** A pixel stronger than this is most likely part of the drawing. */
  readonly threshold: number;
}

/** The paper's colour is judged in this many patches each way, from this many samples each way. */
const [PATCHES, SAMPLES] = [20, 7];
/** Light and shade change less than this from one patch to the next. The edge of a shape, more. */
const SHADING = 36;
/** Anything weaker is grain. */
const FAINTEST = 10;

/** Lays a picture on black or white, whichever shows its outline better. */
function flattened({ width, height, data }: Pixels): Pixels {
  const isClear = (at: number) => data[at + 3] < 128;
  let lightness = 0;
  for (let at = 0; at < data.length; at += 4)
    if (!isClear(at) && (isClear(at - 4) || isClear(at + 4) || isClear(at - 4 * width)))
      lightness += 0.3 * data[at] + 0.6 * data[at + 1] + 0.1 * data[at + 2] - 128;
  const backdrop = lightness > 0 ? 0 : 255;
  const flat = new Uint8ClampedArray(data.length);
  for (let at = 0; at < data.length; at++)
    flat[at] = backdrop + ((data[at] - backdrop) * data[at | 3]) / 255;
  return { width, height, data: flat };
}

/** The one among these colours that is most like the rest. */
function typical(colours: number[][]): number[] {
  const costs = colours.map((a) => colours.reduce((sum, b) => sum + colourDistance(a, b), 0));
  return colours[costs.indexOf(Math.min(...costs))];
}

/** The paper's colour in each patch. It starts at the rim, and follows a photo's uneven light. */
function paperOf(pixels: Pixels): number[][] {
  const place = (patch: number, sample: number, side: number) =>
    Math.floor(((patch + (sample + 0.5) / SAMPLES) / PATCHES) * side);
  const spots = Array.from({ length: PATCHES ** 2 }, (_, at) => [
    at % PATCHES,
    Math.floor(at / PATCHES),
  ]);
  const colours = spots.map(([x, y]) =>
    typical(
      Array.from({ length: SAMPLES ** 2 }, (_, at) =>
        colourAt(
          pixels,
          place(x, at % SAMPLES, pixels.width),
          place(y, Math.floor(at / SAMPLES), pixels.height),
        ),
      ),
    ),
  );
  const rim = colours.filter((_, at) => spots[at].some((n) => n === 0 || n === PATCHES - 1));
  const apart = (a: number, b: number) =>
    Math.abs(spots[a][0] - spots[b][0]) + Math.abs(spots[a][1] - spots[b][1]);
  const bare = [
    ...flood([colours.indexOf(typical(rim))], (at) =>
      [at - 1, at + 1, at - PATCHES, at + PATCHES].filter(
        (next) =>
          next in spots &&
          apart(at, next) === 1 &&
          colourDistance(colours[at], colours[next]) < SHADING,
      ),
    ),
  ];
  return spots.map(
    (_, at) => colours[bare.reduce((a, b) => (apart(at, b) < apart(at, a) ? b : a))],
  );
}

/** Otsu's method: the cut that sets the two sides furthest apart. Of equal cuts, the middle one. */
function bestCut(strengths: Uint8Array): number {
  const counts = new Float64Array(256);
  for (const strength of strengths) counts[strength]++;
  const total = counts.reduce((sum, count, strength) => sum + count * strength, 0);
  let [below, sum, best, first, last] = [0, 0, 0, 0, 0];
  for (let cut = 0; cut < 255; cut++) {
    below += counts[cut];
    sum += counts[cut] * cut;
    const above = strengths.length - below;
    const spread = below * above * (sum / below - (total - sum) / above) ** 2;
    if (spread > best) [best, first] = [spread, cut];
    if (spread === best) last = cut;
  }
  return (first + last) >> 1;
}

/** Tells a drawing from its background: dark on light, light on dark, in colour or on nothing. */
export function inkOf(picture: Pixels): Ink {
  const pixels = flattened(picture);
  const { width, height, data } = pixels;
  const paper = paperOf(pixels);
  const strengths = new Uint8Array(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.floor((y * PATCHES) / height) * PATCHES;
    for (let x = 0; x < width; x++, at++) {
      const behind = paper[row + Math.floor((x * PATCHES) / width)];
      let squares = 0;
      for (let part = 0; part < 3; part++) squares += (data[4 * at + part] - behind[part]) ** 2;
      strengths[at] = Math.sqrt(squares / 3);
    }
  }
  return { width, height, strengths, threshold: Math.max(FAINTEST, bestCut(strengths)) };
}
