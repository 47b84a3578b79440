import { fingerprint } from '../../game/level/fingerprint';
import { inSlices } from '../analysis/inSlices';
import { collectLinks, hasRun, replayingLinks } from '../friends/collectLinks';
import { notingRuns } from '../friends/noteRuns';
import { messages } from '../language/messages';
import { navigate } from '../navigation/route';
import { newId } from '../storage/ids';
import { addMazes } from '../storage/library';
import { packs, savedPackId } from '../storage/packs';
import { findOwnPack, savePack } from '../storage/savePack';
import { toast } from '../widgets/toasts';
import { mazeOf, packOf, type Arrival } from './arrivals';
import { linksIn } from './takeText';

/** Files that hold several runs between them fill the table of results, as a paste of them would. */
async function keepRuns(arrivals: readonly Arrival[]): Promise<void> {
  const found = [];
  for (const { entry } of arrivals) found.push(await linksIn(entry.text ?? ''));
  const links = found.flat();
  if (links.length < 2 || !links.some(hasRun)) {
    for (const { outcome } of arrivals) if (outcome?.ok) await inSlices(notingRuns(outcome));
    return;
  }
  toast(await collectLinks(links), {
    label: messages().results.see,
    run: () => navigate('#results'),
  });
  void inSlices(replayingLinks());
}

async function keepPack(arrival: Arrival): Promise<Arrival> {
  const pack = packOf(arrival);
  if (!pack) return arrival;
  const { entry } = arrival;
  const { name, drafts } = pack;
  const usual = savedPackId(fingerprint(...drafts), name, drafts);
  const own = await findOwnPack(usual, name, drafts);
  // A remix may be there.
  const packId = own ?? (packs.get(usual) ? newId() : usual);
  const isStored = await savePack(packId, name || entry.name, drafts).catch(() => false);
  return isStored ? { ...arrival, entry: { ...entry, packId } } : arrival;
}

/** Stores the mazes, packs and runs among them, and notes the id of each one that was stored. */
export async function storeArrivals(arrivals: readonly Arrival[]): Promise<Arrival[]> {
  await keepRuns(arrivals);
  const ids = await addMazes(arrivals.flatMap((arrival) => mazeOf(arrival) ?? []));
  const kept: Arrival[] = [];
  for (const arrival of arrivals)
    kept.push(
      mazeOf(arrival)
        ? { ...arrival, entry: { ...arrival.entry, mazeId: ids.shift() } }
        : await keepPack(arrival),
    );
  return kept;
}
