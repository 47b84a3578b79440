import { LoaderCircle, X } from 'lucide-react';
import { useMemo } from 'react';
import { countTiles } from '../../game/level/draft';
import { drawnCells } from '../../game/suggest/finish/background';
import type { Suggestion } from '../../game/suggest/suggestion';
import { writeLevelText } from '../../game/text/write';
import { describeSuggestion } from '../../messages/describeSuggestion';
import type { Messages } from '../../messages/types';
import { useMessages } from '../../ui/language/messages';
import { SuggestionPicture } from './SuggestionPicture';
import type { SuggestionSearch } from './useSuggestions';

function describeSearch(
  { editor: { suggest } }: Messages,
  { wish, found, end }: SuggestionSearch,
): string {
  if (!end) return found.length > 0 ? suggest.lookingForMore : suggest.looking;
  if (found.length > 0) return suggest.found(found.length);
  if (end === 'failed') return suggest.failed;
  return wish.within ? suggest.nothingWithin : suggest.nothing[wish.want];
}

/** Finished mazes all do the same thing, so what they hold tells them apart. */
function describe(t: Messages, suggestion: Suggestion): string {
  const { pellets, powerPellets, ghosts } = countTiles(suggestion.draft);
  return t.game.sentences([
    describeSuggestion(t, suggestion),
    suggestion.change.code === 'finished' && t.editor.suggest.holds(pellets + powerPellets, ghosts),
  ]);
}

interface Props {
  readonly search: SuggestionSearch;
  readonly onApply: (suggestion: Suggestion) => void;
  /** Stops a search that is running, and closes one that has ended. */
  readonly onDismiss: () => void;
}

export function SuggestionList({ search, onApply, onDismiss }: Props) {
  const t = useMessages();
  const words = t.editor.suggest;
  const { wish, found, end } = search;
  // Finishing changes nearly every cell, so the line goes between the drawing and the rest.
  const drawing = useMemo(
    () => (wish.want === 'finished' ? drawnCells(wish.draft, wish.within) : undefined),
    [wish],
  );
  // Better ones arrive above the rest, and a button that is held or focused must keep its maze.
  const keys = useMemo(() => found.map(({ draft }) => writeLevelText(draft)), [found]);
  const hasMarks = found.some(({ changed }) => (drawing ?? changed).length > 0);
  return (
    <>
      <div className="suggest-progress">
        <p className="finding" aria-live="polite">
          {!end && <LoaderCircle />}
          <span>{describeSearch(t, search)}</span>
        </p>
        {!end && (
          <button className="small" onClick={onDismiss}>
            {words.stop}
          </button>
        )}
      </div>
      {found.length > 0 && (
        <ol className="suggestions" aria-label={words.list}>
          {found.map((suggestion, index) => (
            <li key={keys[index]}>
              <SuggestionPicture draft={suggestion.draft} marked={drawing ?? suggestion.changed} />
              <p>{describe(t, suggestion)}</p>
              <button
                className="small"
                aria-label={words.applyNumber(index + 1)}
                onClick={() => onApply(suggestion)}
              >
                {words.apply}
              </button>
            </li>
          ))}
        </ol>
      )}
      {hasMarks && <p className="hint">{drawing ? words.drawingMarked : words.changesMarked}</p>}
      {/* Away from Stop, so that a click that comes as the search ends loses nothing. */}
      {end && found.length > 0 && (
        <button className="small quiet" onClick={onDismiss}>
          <X /> {words.close}
        </button>
      )}
    </>
  );
}
