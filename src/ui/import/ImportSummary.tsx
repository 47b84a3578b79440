import { useMessages } from '../language/messages';
import { lastReport } from '../storage/lastReport';
import { packs } from '../storage/packs';
import { useListing } from '../storage/useListing';
import { mazeOf, type Arrival } from './arrivals';

export function ImportSummary({ arrivals }: { arrivals: readonly Arrival[] }) {
  const t = useMessages();
  const words = t.importing.summary;
  const read = arrivals.filter(({ entry, outcome }) => entry.restored ?? outcome?.ok).length;
  const mazes = arrivals.filter(mazeOf);
  const inPacks = arrivals.flatMap(
    ({ entry }) => (entry.packId && packs.get(entry.packId)?.mazeIds) || [],
  );
  const ids = new Set([...mazes.map(({ entry }) => entry.mazeId), ...inPacks]);
  const kept = useListing()?.records.filter(({ id }) => ids.has(id)).length ?? 0;
  const refused = mazes.filter(({ entry }) => !entry.mazeId).length;
  const waiting = arrivals.filter(({ outcome }) => outcome?.ok === false).length;
  return (
    <p className="hint">
      {t.game.sentences([
        words.read(read, arrivals.length),
        kept > 0 && words.kept(kept),
        waiting > 0 && words.needLegend(waiting),
        refused > 0 && words.notKept(refused),
        !lastReport.isSaved() && words.reportNotSaved,
      ])}
    </p>
  );
}
