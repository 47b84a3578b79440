import { useState } from 'react';
import { fitName } from '../../game/import/fitName';
import { useMessages } from '../language/messages';
import { onDemand } from '../shell/onDemand';
import { Dialog } from '../widgets/Dialog';
import { arrivalOf, labelOf, type Arrival } from './arrivals';
import { LegendStep } from './LegendStep';

const TraceStep = onDemand(async () => ({ default: (await import('./TraceStep')).TraceStep }));

const ROOM_FOR_NUMBER = 8;

export const needsMaking = ({ outcome, picture }: Arrival): boolean =>
  picture !== undefined || outcome?.ok === false;

interface Props {
  readonly arrival: Arrival;
  readonly onDone: (made: Arrival[]) => void;
  /** Given when there is a list to go back to. */
  readonly onBack?: () => void;
}

/** The step in which a person makes mazes of what came: by a legend, or by tracing a picture. */
export function MakeMazes({ arrival, onDone, onBack }: Props) {
  const t = useMessages();
  const words = t.importing.legend;
  const [prefersTracing, setTracing] = useState(false);
  const { entry, outcome, picture } = arrival;
  const label = labelOf(t, arrival);
  const back = onBack && <button onClick={onBack}>{words.back}</button>;

  if (outcome?.ok === false && outcome.grids && !prefersTracing) {
    const { grids, problem } = outcome;
    const stem = fitName(entry.name, ROOM_FOR_NUMBER);
    const nameOf = (at: number) => grids[at].name || words.numbered(stem, at + 1);
    const entryAt = (at: number) =>
      grids.length > 1 ? { label: nameOf(at), name: nameOf(at) } : entry;
    return (
      <Dialog key="legend" title={words.title(label)} wide>
        <LegendStep
          grids={grids}
          cause={problem}
          nameOf={nameOf}
          onDone={(chosen) => onDone(chosen.map((made) => arrivalOf(made, entryAt(made.at))))}
        >
          {back}
          {picture && <button onClick={() => setTracing(true)}>{words.trace}</button>}
        </LegendStep>
      </Dialog>
    );
  }
  return (
    <Dialog key="trace" title={t.importing.traceTitle(label)} wide>
      {picture && (
        <TraceStep
          file={picture}
          name={entry.name}
          onDone={(draft) => onDone([arrivalOf({ draft, notices: [] }, entry)])}
        />
      )}
      {back}
    </Dialog>
  );
}
