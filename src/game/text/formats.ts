import type { Draft } from '../level/draft';
import {
  writeBerkeley,
  writeGridpp,
  writeGridppDigits,
  writeJPacman,
  type Exported,
} from './foreignFormats';
import { writeLevelText } from './write';

interface Format {
  readonly extension: string;
  write(draft: Draft): Exported;
}

export const FORMATS = {
  text: {
    extension: 'txt',
    write: (draft): Exported => ({ text: writeLevelText(draft), losses: [] }),
  },
  lay: { extension: 'lay', write: writeBerkeley },
  plain: { extension: 'txt', write: writeJPacman },
  gridpp: { extension: 'txt', write: writeGridpp },
  digits: { extension: 'txt', write: writeGridppDigits },
} as const satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
