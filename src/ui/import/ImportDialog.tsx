import { useEffect, useState } from 'react';
import { validate } from '../../game/level/levelMap';
import { openReading, codeFragment, fragmentOf } from '../../game/link/link';
import { editFragment, navigate, playFragment } from '../shell/navigation';
import { Dialog } from '../widgets/Dialog';
import { toast } from '../widgets/messages';
import { ArrivalRow, MazeRow } from './ArrivalRow';
import { keep, named, receive, type Arrival, type Incoming } from './arrivals';
import { useLastReport, type Entry } from './lastReport';
import { LegendStep } from './LegendStep';
import './import.css';

/** Mazes go into the library. Links, challenges and packs open as they would from the address bar. */
async function settle(arrivals: readonly Arrival[], areLinks = false): Promise<Entry[]> {
  const drafts = arrivals.map(({ outcome, name }) =>
    !areLinks && typeof outcome !== 'string' && outcome.ok && outcome.shared.kind === 'maze'
      ? named(outcome.shared.draft, name)
      : undefined,
  );
  const ids = await keep(drafts.filter((draft) => draft !== undefined));
  return arrivals.map((arrival, at) => {
    const { outcome } = arrival;
    const draft = drafts[at];
    if (draft)
      return {
        ...arrival,
        fragment: (validate(draft).level ? playFragment : editFragment)(ids.shift() ?? ''),
      };
    return typeof outcome !== 'string' && outcome.ok
      ? { ...arrival, fragment: codeFragment(outcome.shared) }
      : arrival;
  });
}

function open({ fragment, outcome }: Entry): void {
  if (fragment) navigate(fragment);
  if (typeof outcome !== 'string' && outcome.ok)
    for (const { message } of outcome.notices) toast(message);
}

const foreignOf = ({ outcome }: Entry) =>
  typeof outcome !== 'string' && !outcome.ok && outcome.foreign ? outcome : undefined;

function Row({ entry, onLegend }: { entry: Entry; onLegend: () => void }) {
  const { label, outcome } = entry;
  if (typeof outcome === 'string')
    return (
      <ArrivalRow label={label} tone="good" text={outcome}>
        <a className="button small" href="#library" onClick={() => navigate('#library')}>
          See them
        </a>
      </ArrivalRow>
    );
  if (!outcome.ok && !outcome.foreign)
    return <ArrivalRow label={label} tone="bad" text={outcome.problem.message} />;
  if (!outcome.ok) {
    return (
      <ArrivalRow
        label={label}
        tone="unsure"
        text={`${outcome.problem.message} It needs a legend.`}
      >
        <button className="small" aria-label={`Legend for ${label}`} onClick={onLegend}>
          Legend
        </button>
      </ArrivalRow>
    );
  }
  const button = (
    <button className="small" aria-label={`Open ${label}`} onClick={() => open(entry)}>
      Open
    </button>
  );
  if (outcome.shared.kind === 'pack')
    return (
      <ArrivalRow label={label} tone="good" text="A pack of mazes.">
        {button}
      </ArrivalRow>
    );
  return (
    <MazeRow label={label} draft={outcome.shared.draft} notices={outcome.notices}>
      {button}
    </MazeRow>
  );
}

/** With nothing incoming, it shows the last report again. */
export default function ImportDialog({ incoming }: { incoming: readonly Incoming[] }) {
  const [entries, setEntries] = useState(
    incoming.length === 0 ? useLastReport.getState().entries : undefined,
  );
  const [inLegend, setInLegend] = useState(incoming.length === 1 ? 0 : -1);
  function show(settled: Entry[]) {
    if (settled.length > 1) useLastReport.setState({ entries: settled });
    if (settled.length === 1 && settled[0].fragment) open(settled[0]);
    else setEntries(settled);
  }

  useEffect(() => {
    if (incoming.length === 0) return;
    const areLinks = incoming.every(
      (item) => typeof item === 'string' && fragmentOf(item) !== undefined,
    );
    void Promise.all(incoming.map(receive)).then(async (arrivals) =>
      show(await settle(arrivals, areLinks)),
    );
  }, [incoming]);

  if (!entries) return null;
  const foreign = entries[inLegend] && foreignOf(entries[inLegend]);
  if (foreign?.foreign) {
    return (
      <Dialog key="legend" title={`Legend: ${entries[inLegend].label}`} wide>
        <LegendStep
          grid={foreign.foreign}
          cause={foreign.problem.message}
          onDone={(reading) => {
            const arrival = {
              ...entries[inLegend],
              outcome: openReading({ ok: true, ...reading }),
            };
            void settle([arrival]).then(([entry]) => show(entries.with(inLegend, entry)));
          }}
        />
        {entries.length > 1 && <button onClick={() => setInLegend(-1)}>Back to the list</button>}
      </Dialog>
    );
  }
  return (
    <Dialog key="list" title="Import" wide={entries.length > 1}>
      {entries.length > 1 && (
        <p className="hint">
          {entries.filter(({ fragment }) => fragment).length} of {entries.length} files could be
          read. Their mazes, and this report, are in My mazes.
        </p>
      )}
      <ul className="plain">
        {entries.map((entry, at) => (
          <Row key={at} entry={entry} onLegend={() => setInLegend(at)} />
        ))}
      </ul>
    </Dialog>
  );
}
