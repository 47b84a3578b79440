import { validate } from '../../game/level/levelMap';
import { fragmentOf } from '../../game/link/link';
import { writingCode } from '../../game/link/writeCode';
import { describeProblem } from '../../messages/describe';
import { inSlices } from '../analysis/inSlices';
import { messages } from '../language/messages';
import { editFragment, playFragment } from '../navigation/addresses';
import { navigate } from '../navigation/route';
import { library } from '../storage/library';
import { toast } from '../widgets/toasts';
import { mazeOf, packOf, type Arrival } from './arrivals';

/** Its place in the library while it has one, and otherwise a link that holds it. */
async function addressOf(arrival: Arrival): Promise<string | undefined> {
  const { entry, outcome } = arrival;
  if (!outcome?.ok) return undefined;
  const draft = mazeOf(arrival);
  const stored = entry.mazeId ? (await library.get(entry.mazeId))?.record : undefined;
  if (draft && stored && stored.deletedAt === undefined)
    return (validate(draft).level ? playFragment : editFragment)(stored.id);
  const link = draft ? undefined : fragmentOf(entry.text ?? '');
  return (
    link ?? `#m=${await inSlices(writingCode(draft ? { kind: 'maze', draft } : outcome.shared))}`
  );
}

export async function openArrival(arrival: Arrival): Promise<void> {
  const { entry, outcome } = arrival;
  const address = await addressOf(arrival);
  if (!address || !outcome?.ok) return;
  navigate(address);
  const t = messages();
  for (const notice of outcome.notices) toast(describeProblem(t, notice));
  if (mazeOf(arrival) && !entry.mazeId) toast(t.importing.notKept);
  if (packOf(arrival)) toast(entry.packId ? t.friends.savePack.saved : t.importing.packNotKept);
}
