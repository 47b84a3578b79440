import { useCallback, useEffect, useState } from 'react';
import { validate } from '../../game/level/levelMap';
import { writingCode } from '../../game/link/code';
import { fragmentOf, openReading } from '../../game/link/link';
import type { Reading } from '../../game/text/read';
import { writeLevelText } from '../../game/text/write';
import { describeProblem } from '../../messages/describe';
import { counted } from '../../messages/en/grammar';
import { inSlices } from '../analysis/inSlices';
import { messages } from '../language/messages';
import { editFragment, playFragment } from '../navigation/addresses';
import { navigate } from '../navigation/route';
import { isReportSaved, loadReport, saveReport } from '../storage/lastReport';
import { library } from '../storage/library';
import { Dialog } from '../widgets/Dialog';
import { toast } from '../widgets/toasts';
import { ArrivalRow } from './ArrivalRow';
import { keep, mazeOf, reading, receive, type Arrival, type Incoming } from './arrivals';
import { LegendStep } from './LegendStep';
import { useJudgements } from './useJudgements';
import './import.css';

/** An import quicker than this shows no progress, which would only flash. */
const QUICK_MS = 200;

/** Its place in the library while it has one, and otherwise a link that holds it. */
async function addressOf(arrival: Arrival): Promise<string | undefined> {
  const { entry, outcome } = arrival;
  if (!outcome?.ok) return undefined;
  const draft = mazeOf(arrival);
  if (draft && entry.mazeId && (await library.get(entry.mazeId)))
    return (validate(draft).level ? playFragment : editFragment)(entry.mazeId);
  const link = draft ? undefined : fragmentOf(entry.text ?? '');
  return (
    link ?? `#m=${await inSlices(writingCode(draft ? { kind: 'maze', draft } : outcome.shared))}`
  );
}

async function open(arrival: Arrival): Promise<void> {
  const address = await addressOf(arrival);
  if (!address || !arrival.outcome?.ok) return;
  navigate(address);
  for (const notice of arrival.outcome.notices) toast(describeProblem(messages(), notice));
  if (mazeOf(arrival) && !arrival.entry.mazeId)
    toast('Storage is full or blocked, so this maze is not in My mazes.');
}

/** Gives what there is to show; nothing, when one thing came and has simply been opened. */
async function report(arrivals: Arrival[]): Promise<Arrival[] | void> {
  if (arrivals.length > 1) await saveReport(arrivals.map(({ entry }) => entry));
  else if (arrivals[0]?.outcome?.ok) return open(arrivals[0]);
  return arrivals;
}

async function take(incoming: readonly Incoming[]): Promise<Arrival[] | void> {
  if (incoming.length === 0) return inSlices(reading((await loadReport()) ?? []));
  const link = typeof incoming[0] === 'string' && fragmentOf(incoming[0]);
  if (link) return navigate(link);
  const entries = [];
  // In turn, so that two library files do not both add the same maze.
  for (const item of incoming) entries.push(await receive(item));
  return report(await keep(await inSlices(reading(entries))));
}

function summaryOf(arrivals: readonly Arrival[]): string {
  const read = arrivals.filter(({ entry, outcome }) => entry.restored ?? outcome?.ok).length;
  const mazes = arrivals.filter(mazeOf);
  const kept = mazes.filter(({ entry }) => entry.mazeId).length;
  return [
    `${read} of ${arrivals.length} files could be read.`,
    kept > 0 && `${counted(kept, 'maze')} ${kept === 1 ? 'is' : 'are'} in My mazes.`,
    kept < mazes.length &&
      `Storage is full or blocked, so ${counted(mazes.length - kept, 'maze')} could not be saved.`,
    isReportSaved()
      ? 'Last report, in My mazes, brings this list back.'
      : 'This list will be gone after a reload.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** With nothing incoming, it shows the last report again. */
export default function ImportDialog({ incoming }: { incoming: readonly Incoming[] }) {
  const [arrivals, setArrivals] = useState<Arrival[]>();
  const [chosen, setChosen] = useState<Arrival>();
  const judgements = useJudgements(arrivals ?? []);
  const choose = useCallback(
    (arrival: Arrival) => (arrival.outcome?.ok ? void open(arrival) : setChosen(arrival)),
    [],
  );
  useEffect(() => void take(incoming).then((shown) => shown && setArrivals(shown)), [incoming]);
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSlow, QUICK_MS, true);
    return () => clearTimeout(timer);
  }, []);

  if (!arrivals) {
    return (
      isSlow && (
        <Dialog key="reading" title="Import">
          <progress aria-label="Reading" />
        </Dialog>
      )
    );
  }
  const pending = arrivals.length === 1 ? arrivals[0] : chosen;
  if (pending?.outcome?.ok === false && pending.outcome.foreign) {
    const apply = async (made: Reading) => {
      const entry = { ...pending.entry, text: writeLevelText(made.draft) };
      const [kept] = await keep([{ entry, outcome: openReading({ ok: true, ...made }) }]);
      const shown = await report(arrivals.map((other) => (other === pending ? kept : other)));
      if (shown) setArrivals(shown);
      setChosen(undefined);
    };
    return (
      <Dialog key="legend" title={`Legend: ${pending.entry.label}`} wide>
        <LegendStep
          grid={pending.outcome.foreign}
          cause={describeProblem(messages(), pending.outcome.problem)}
          onDone={(made) => void apply(made)}
        />
        {chosen && <button onClick={() => setChosen(undefined)}>Back to the list</button>}
      </Dialog>
    );
  }
  return (
    <Dialog key="list" title="Import" wide={arrivals.length > 1}>
      {arrivals.length > 1 && <p className="hint">{summaryOf(arrivals)}</p>}
      <ul className="plain">
        {arrivals.map((arrival, at) => (
          <ArrivalRow
            key={at}
            arrival={arrival}
            judgement={judgements.get(arrival)}
            onChoose={choose}
          />
        ))}
      </ul>
    </Dialog>
  );
}
