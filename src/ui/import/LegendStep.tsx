import { useMemo, useState } from 'react';
import { guessLegend, readWithLegend } from '../../game/import/legend';
import { surveyGrid, type ForeignGrid } from '../../game/import/survey';
import { validate } from '../../game/level/levelMap';
import { errorsOf, type Problem } from '../../game/level/problem';
import { PALETTE, type Tile } from '../../game/level/tiles';
import type { Reading } from '../../game/text/read';
import { describeProblem } from '../../messages/describe';
import { isPrintable } from '../../messages/grammar/formats';
import { Thumbnail } from '../board/Thumbnail';
import { useMessages } from '../language/messages';
import { NumberField } from '../widgets/fields';

const MOST_LISTED = 80;
const LINES_QUOTED = 3;

function SymbolName({ symbol }: { symbol: string }) {
  const words = useMessages().importing.legend;
  const showsAsItIs = isPrintable(symbol) && symbol !== '\ufffd';
  return (
    <code>{showsAsItIs ? symbol : symbol === ' ' ? words.space : words.unprintable(symbol)}</code>
  );
}

function Dropped({ lines }: { lines: ForeignGrid['lines'] }) {
  if (lines.length === 0) return null;
  const quoted = lines.slice(0, LINES_QUOTED).map(({ text }) => text.slice(0, 60));
  return (
    <pre className="dropped">
      {[...quoted, ...(lines.length > LINES_QUOTED ? ['…'] : [])].join('\n')}
    </pre>
  );
}

/** Shows every guess about a grid in an unknown alphabet, and lets each be changed. */
export function LegendStep({
  grid,
  cause,
  onDone,
}: {
  grid: ForeignGrid;
  cause: Problem;
  onDone: (reading: Reading) => void;
}) {
  const t = useMessages();
  const [trim, setTrim] = useState(grid.suggestedTrim);
  const [choices, setChoices] = useState<[string, Tile][]>([]);
  const survey = useMemo(() => surveyGrid(grid, trim), [grid, trim]);
  const legend = useMemo(() => new Map([...guessLegend(survey), ...choices]), [survey, choices]);
  const read = useMemo(() => readWithLegend(survey, legend), [survey, legend]);
  const problems = read.ok ? errorsOf(validate(read.draft).problems) : [read.problem];
  const { lines } = grid;

  return (
    <>
      <p>{t.game.sentences([describeProblem(t, cause), t.importing.legend.guesses])}</p>
      <div className="legend">
        <div className="stack">
          {survey.symbols.slice(0, MOST_LISTED).map(({ symbol, count }) => (
            <label key={symbol} className="symbol">
              <SymbolName symbol={symbol} />
              <span className="hint">× {t.game.number(count)}</span>
              <select
                value={legend.get(symbol)}
                onChange={(event) =>
                  setChoices([...choices, [symbol, Number(event.target.value) as Tile]])
                }
              >
                {PALETTE.map(({ tile, name }) => (
                  <option key={tile} value={tile}>
                    {t.game.tiles[name]}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </div>
        <div className="stack">
          {read.ok && <Thumbnail draft={read.draft} across={340} />}
          <div role="status">
            {problems.map((problem) => (
              <p key={problem.code} className="finding unsure">
                {describeProblem(t, problem)}
              </p>
            ))}
          </div>
          <NumberField
            label={t.importing.legend.dropTop}
            value={trim.top}
            min={0}
            max={lines.length}
            onChange={(top) => setTrim({ ...trim, top })}
          />
          <Dropped lines={lines.slice(0, trim.top)} />
          <NumberField
            label={t.importing.legend.dropBottom}
            value={trim.bottom}
            min={0}
            max={lines.length}
            onChange={(bottom) => setTrim({ ...trim, bottom })}
          />
          <Dropped lines={lines.slice(lines.length - trim.bottom)} />
          <button
            className="primary"
            disabled={!read.ok || survey.symbols.length > MOST_LISTED}
            onClick={() => read.ok && onDone(read)}
          >
            {t.importing.legend.use}
          </button>
        </div>
      </div>
    </>
  );
}
