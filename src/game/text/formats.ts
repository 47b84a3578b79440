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
  readonly label: string;
  readonly extension: string;
  write(draft: Draft): Exported;
}

export const FORMATS = {
  text: {
    label: 'Level text',
    extension: 'txt',
    write: (draft): Exported => ({ text: writeLevelText(draft), losses: [] }),
  },
  lay: { label: 'Berkeley .lay', extension: 'lay', write: writeBerkeley },
  plain: { label: 'JPacman', extension: 'txt', write: writeJPacman },
  gridpp: { label: 'Grid++', extension: 'txt', write: writeGridpp },
  digits: { label: 'Grid++ digits', extension: 'txt', write: writeGridppDigits },
} as const satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
