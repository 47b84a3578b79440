import { brotliCompressSync, deflateRawSync } from 'node:zlib';
import LZString from 'lz-string';
import type { Draft } from '../src/game/level/draft';
import { writeLevelText } from '../src/game/text/write';
import { figure, median, type Target } from './report';

/** The code of a smaller maze is mostly seal and size, which says little of the model. */
export const isFullSize = ({ cells }: Draft) => cells.length >= 200;

const bestGeneral = (text: string) =>
  Math.min(
    LZString.compressToEncodedURIComponent(text).length,
    deflateRawSync(text, { level: 9 }).toString('base64url').length,
    brotliCompressSync(text).toString('base64url').length,
  );

/** Prints the lengths of these mazes' codes against general-purpose compressors. */
export function compareLengths(label: string, mazes: Draft[], lengths: number[], target?: Target) {
  const general = mazes.map((maze) => bestGeneral(writeLevelText(maze)));
  const ratios = lengths.map((length, at) => general[at] / length);
  figure(`${label}: median code`, median(lengths), 'chars');
  figure('  mean code', lengths.reduce((sum, length) => sum + length) / lengths.length, 'chars');
  figure('  median of the best of lz-string, deflate and brotli', median(general), 'chars');
  figure('  ratio of the medians', median(general) / median(lengths), 'x', target);
  figure('  median of the ratios', median(ratios), 'x', target);
}
