import { useMemo, useState, type ReactNode } from 'react';
import type { FoundGrid, Survey } from '../../game/import/survey';
import type { Draft } from '../../game/level/draft';
import { validate } from '../../game/level/levelMap';
import { errorsOf, type Problem } from '../../game/level/problem';
import type { Reading } from '../../game/text/read';
import { describeProblem } from '../../messages/describe';
import { Thumbnail } from '../board/Thumbnail';
import { useMessages } from '../language/messages';
import { isSlip } from './arrivals';
import { MazePicker } from './MazePicker';
import { SymbolList } from './SymbolList';
import { TrimFields } from './TrimFields';
import { useLegends } from './useLegends';

/** Outlines where some symbols stand. It lies over a thumbnail, whose margin is half a cell. */
function Marks({
  survey,
  draft,
  symbols,
}: {
  survey: Survey;
  draft: Draft;
  symbols: readonly string[];
}) {
  const marked = new Set(symbols);
  const squares = survey.rows.flatMap((row, y) =>
    row.flatMap((symbol, x) => (marked.has(symbol) ? [`M${x} ${y}h1v1h-1z`] : [])),
  );
  return (
    <svg viewBox={`-0.5 -0.5 ${draft.width + 1} ${draft.height + 1}`} aria-hidden="true">
      <path d={squares.join('')} />
    </svg>
  );
}

interface Props {
  readonly grids: readonly FoundGrid[];
  /** Why the text did not read unaided. */
  readonly cause: Problem;
  /** Names the maze at this place in the file. */
  readonly nameOf: (at: number) => string;
  readonly onDone: (chosen: readonly (Reading & { readonly at: number })[]) => void;
  /** Other ways on from here. */
  readonly children?: ReactNode;
}

/** Shows every guess about a file's grids, and lets each be changed before any is taken. */
export function LegendStep({ grids, cause, nameOf, onDone, children }: Props) {
  const t = useMessages();
  const words = t.importing.legend;
  const { mazes, trimOf, setTrim, choose } = useLegends(grids);
  const [shown, setShown] = useState(() => mazes.find((maze) => maze.read.ok)?.at ?? 0);
  const [leftOut, setLeftOut] = useState<ReadonlySet<number>>(new Set());
  const [pointed, setPointed] = useState<readonly string[]>([]);

  const { group, survey, guess, legend, read } = mazes[shown];
  const findings = useMemo(
    () =>
      read.ok ? [...errorsOf(validate(read.draft).problems), ...read.notices] : [read.problem],
    [read],
  );
  const chosen = mazes.flatMap((maze) =>
    maze.read.ok && !leftOut.has(maze.at) ? [{ ...maze.read, at: maze.at }] : [],
  );
  const [{ lines }, trim] = [grids[shown], trimOf(shown)];
  const unreadable = mazes.filter((maze) => !maze.read.ok).length;
  const isSeveral = grids.length > 1;

  return (
    <div className="legend">
      <div className="legend-picture">
        {read.ok && <Thumbnail draft={read.draft} across={340} />}
        {read.ok && <Marks survey={survey} draft={read.draft} symbols={pointed} />}
      </div>
      <div className="legend-findings" role="status">
        {findings.map((problem) => (
          <p
            key={problem.code}
            className={problem.severity === 'error' ? 'finding bad' : 'finding'}
          >
            {describeProblem(t, problem)}
          </p>
        ))}
      </div>
      <div className="legend-choices">
        {isSeveral && (
          <MazePicker
            mazes={mazes.map((maze) => ({
              name: nameOf(maze.at),
              draft: maze.read.ok ? maze.read.draft : undefined,
            }))}
            shown={shown}
            leftOut={leftOut}
            onShow={setShown}
            onLeaveOut={setLeftOut}
          />
        )}
        {isSeveral && unreadable > 0 && (
          <p className="finding unsure">{words.unreadable(unreadable)}</p>
        )}
        {!survey.refusal && (
          <p className="hint">
            {t.game.sentences([words.guesses, group.length > 1 && words.shared(group.length)])}
          </p>
        )}
        <SymbolList
          symbols={survey.symbols}
          guess={guess}
          legend={legend}
          onChoose={(symbols, tile) => choose(group, symbols, tile)}
          onPoint={setPointed}
        />
        {lines && trim && (
          <TrimFields
            key={shown}
            lines={lines.lines}
            trim={trim}
            onChange={(to) => setTrim(shown, to)}
          />
        )}
        {isSlip(grids[shown], cause) && <p className="hint">{describeProblem(t, cause)}</p>}
      </div>
      <div className="legend-actions">
        {children}
        <button
          className="primary"
          data-first
          disabled={chosen.length === 0}
          onClick={() => onDone(chosen)}
        >
          {isSeveral ? words.add(chosen.length) : words.use}
        </button>
      </div>
    </div>
  );
}
