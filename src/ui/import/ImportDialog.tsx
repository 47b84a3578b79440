import { useCallback, useEffect, useRef, useState } from 'react';
import { textContent } from '../../game/import/fileContent';
import { fragmentOf } from '../../game/link/link';
import { inSlices } from '../analysis/inSlices';
import { useMessages } from '../language/messages';
import { navigate } from '../navigation/route';
import { lastReport } from '../storage/lastReport';
import { Dialog } from '../widgets/Dialog';
import { useDialog } from '../widgets/dialogs';
import { ArrivalRow } from './ArrivalRow';
import { reading, type Arrival } from './arrivals';
import { ImportSummary } from './ImportSummary';
import { MakeMazes, needsMaking } from './MakeMazes';
import { openArrival } from './openArrival';
import { receive, type Incoming } from './receive';
import { storeArrivals } from './storeArrivals';
import { useJudgements } from './useJudgements';
import './import.css';

/** An import quicker than this shows no progress, which would only flash. */
const QUICK_MS = 200;

/** Gives what there is to show; nothing, when one thing came and has simply been opened. */
async function report(arrivals: Arrival[], isWanted: () => boolean): Promise<Arrival[] | void> {
  if (arrivals.length > 1) await lastReport.save(arrivals.map(({ entry }) => entry));
  else if (arrivals[0]?.outcome?.ok && isWanted()) return openArrival(arrivals[0]);
  return arrivals;
}

/** Says whether the dialog is still the one on show. After Back or Close it must lead nowhere. */
function watchDialog(): () => boolean {
  const { dialog } = useDialog.getState();
  return () => useDialog.getState().dialog === dialog;
}

async function take(incoming: readonly Incoming[]): Promise<Arrival[] | void> {
  const isWanted = watchDialog();
  if (incoming.length === 0)
    return inSlices(reading(((await lastReport.load()) ?? []).map((entry) => ({ entry }))));
  const [first] = incoming;
  const link = typeof first === 'string' && !textContent(first).isSavedPage && fragmentOf(first);
  if (link) return navigate(link);
  const unread = [];
  // In turn, so that two library files do not both add the same maze.
  for (const item of incoming) unread.push(await receive(item));
  return report(await storeArrivals(await inSlices(reading(unread))), isWanted);
}

/** With nothing incoming, it shows the last report again. */
export default function ImportDialog({ incoming }: { incoming: readonly Incoming[] }) {
  const t = useMessages();
  const [arrivals, setArrivals] = useState<Arrival[]>();
  const [chosen, setChosen] = useState<Arrival>();
  const isAdding = useRef(false);
  const judgements = useJudgements(arrivals ?? []);
  const choose = useCallback(
    (arrival: Arrival) => (arrival.outcome?.ok ? void openArrival(arrival) : setChosen(arrival)),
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
        <Dialog key="reading" title={t.importing.title}>
          <progress aria-label={t.importing.reading} />
        </Dialog>
      )
    );
  }
  const pending = arrivals.length === 1 ? arrivals[0] : chosen;
  if (pending && needsMaking(pending)) {
    const add = async (made: Arrival[]) => {
      // Storage may take seconds to answer, and the button can be pressed again meanwhile.
      if (isAdding.current) return;
      isAdding.current = true;
      const isWanted = watchDialog();
      const kept = await storeArrivals(made);
      const all = arrivals.flatMap((other) => (other === pending ? kept : [other]));
      const shown = await report(all, isWanted);
      if (shown) setArrivals(shown);
      setChosen(undefined);
      isAdding.current = false;
    };
    return (
      <MakeMazes
        arrival={pending}
        onDone={(made) => void add(made)}
        onBack={chosen && (() => setChosen(undefined))}
      />
    );
  }
  return (
    <Dialog key="list" title={t.importing.title} wide={arrivals.length > 1}>
      {arrivals.length > 1 && <ImportSummary arrivals={arrivals} />}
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
