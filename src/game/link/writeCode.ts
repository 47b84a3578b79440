import { finish, type Work } from '../work';
import { codeShared, type Shared } from './code';
import { LINK_MODEL } from './model';
import { seal } from './seal';
import { Writer } from './writer';

/** Another model is only for fitting and measuring: nothing reads the code that it gives. */
export function* writingCode(shared: Shared, model = LINK_MODEL): Work<string> {
  const writer = new Writer();
  yield* codeShared(writer, model, shared);
  return seal(writer.finish());
}

export const writeCode = (shared: Shared): string => finish(writingCode(shared));
