import { remarkOn } from '../../api/problems';
import { isBase } from '../../api/writeLink';
import { cleanName } from '../../game/level/draft';
import { refuseName } from '../../game/level/refusals';
import { cli } from '../../messages/en/cli';
import { UsageError, type Options } from './command';

/** The address that links are to point to, if one was given. */
export function baseOption({ base }: Options): string | undefined {
  if (typeof base !== 'string') return undefined;
  if (!isBase(base)) throw new UsageError(cli.link.badBase);
  return base;
}

export function packNameOption({ pack }: Options): string | undefined {
  if (typeof pack !== 'string') return undefined;
  const name = cleanName(pack);
  const refusal = refuseName('pack', name);
  if (refusal) throw new UsageError(remarkOn(refusal.problem).message);
  return name;
}
