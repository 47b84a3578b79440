import { cleanName } from '../level/draft';
import { LIMITS } from '../level/limits';

/** Any text as a maze's name, cut short so that `spare` more characters still fit. */
export const fitName = (text: string, spare = 0): string =>
  cleanName(
    Array.from(cleanName(text))
      .slice(0, LIMITS.nameLength - spare)
      .join(''),
  );
