import { LoaderCircle, Pencil, WandSparkles } from 'lucide-react';
import { useDeferredValue, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { looksLikeCard } from '../../game/import/picture/card';
import { inkOf } from '../../game/import/picture/ink';
import { withNooksFilled } from '../../game/import/picture/nooks';
import type { Pixels } from '../../game/import/picture/pixels';
import { firstTracing, SIZES, trace } from '../../game/import/picture/trace';
import { draftOf, type Draft } from '../../game/level/draft';
import { error, type Result } from '../../game/level/problem';
import { describeProblem } from '../../messages/describe';
import { jobRunner } from '../analysis/jobRunner';
import { Thumbnail } from '../board/Thumbnail';
import { useMessages } from '../language/messages';
import { Slider, Switch } from '../widgets/fields';
import { loadPicture } from './loadPicture';
import './trace.css';

interface Props {
  readonly file: File;
  readonly name: string;
  /** Hears a proved maze, or the bare walls for the editor. */
  readonly onDone: (draft: Draft) => void;
}

/** Traces a picture into walls, and shows the result as it is adjusted. */
export function TraceStep({ file, name, onDone }: Props) {
  const t = useMessages();
  const [loaded, setLoaded] = useState<{ file: File; picture: Result<{ pixels: Pixels }> }>();
  useEffect(() => {
    let isWanted = true;
    void loadPicture(file).then((picture) => isWanted && setLoaded({ file, picture }));
    return () => void (isWanted = false);
  }, [file]);
  if (loaded?.file !== file) return <progress aria-label={t.tracing.reading} />;
  const { picture } = loaded;
  if (picture.ok && !looksLikeCard(picture.pixels))
    return <Tracer pixels={picture.pixels} name={name} onDone={onDone} />;
  return (
    <p role="alert" className="finding unsure">
      {describeProblem(t, picture.ok ? error({ code: 'stripped-card' }) : picture.problem)}
    </p>
  );
}

/** Asks Finish it for a maze round the walls. Changing them cancels it. */
function useFinishing(walls: Draft | undefined, onDone: Props['onDone']) {
  const [asked, setAsked] = useState<{ draft: Draft; hasFailed?: boolean }>();
  const current = asked?.draft === walls ? asked : undefined;
  const deliver = useEffectEvent(onDone);
  useEffect(() => {
    if (!current || current.hasFailed) return undefined;
    const cancel = jobRunner.start(
      'suggest',
      { draft: withNooksFilled(current.draft), want: 'finished' },
      ([first]) => {
        cancel();
        deliver(first.draft);
      },
      () => setAsked({ ...current, hasFailed: true }),
    );
    return cancel;
  }, [current]);
  return {
    isBusy: !!current && !current.hasFailed,
    hasFailed: !!current?.hasFailed,
    start: () => walls && setAsked({ draft: walls }),
  };
}

function Tracer({ pixels, name, onDone }: { pixels: Pixels } & Omit<Props, 'file'>) {
  const words = useMessages().tracing;
  const ink = useMemo(() => inkOf(pixels), [pixels]);
  const [chosen, setChosen] = useState(() => firstTracing(ink));
  const tracing = useDeferredValue(chosen);
  const walls = useMemo(() => {
    const grid = trace(ink, tracing);
    return grid && draftOf(grid, { name });
  }, [ink, tracing, name]);
  const finishing = useFinishing(walls, onDone);

  return (
    <div className="trace">
      <div className="trace-preview">
        {walls ? <Thumbnail draft={walls} across={400} /> : <p role="alert">{words.blank}</p>}
      </div>
      <div className="stack">
        <p className="hint">{words.about}</p>
        <Slider
          {...SIZES}
          label={words.size}
          value={chosen.size}
          reading={words.cells(walls?.width ?? chosen.size, walls?.height ?? chosen.size)}
          onChange={(size) => setChosen({ ...chosen, size })}
        />
        <Slider
          label={words.sensitivity}
          min={1}
          max={99}
          step={1}
          value={Math.round(100 - chosen.threshold / 2.55)}
          onChange={(percent) => setChosen({ ...chosen, threshold: (100 - percent) * 2.55 })}
        />
        <Switch
          label={words.swap}
          checked={chosen.isSwapped}
          onChange={(isSwapped) => setChosen({ ...chosen, isSwapped })}
        />
        <div className="row wrap">
          <button
            className="primary"
            disabled={!walls}
            aria-busy={finishing.isBusy}
            onClick={finishing.start}
          >
            {finishing.isBusy ? <LoaderCircle /> : <WandSparkles />} {words.finish}
          </button>
          <button disabled={!walls} onClick={() => walls && onDone(walls)}>
            <Pencil /> {words.edit}
          </button>
        </div>
        <p role="status" className={finishing.hasFailed ? 'finding unsure' : 'hint'}>
          {finishing.isBusy && words.finishing}
          {finishing.hasFailed && words.notFinished}
        </p>
      </div>
    </div>
  );
}
