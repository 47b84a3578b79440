import { useStore } from 'zustand';
import { COLOURS, type Colour } from '../../game/level/draft';
import { THEMES } from '../../ui/board/themes';
import { useMessages } from '../../ui/language/messages';
import { useSettings } from '../../ui/storage/settings';
import { Choices } from '../../ui/widgets/fields';
import type { EditorStore } from '../state/editorStore';
import { useWordsField } from './useWordsField';

function WallSample({ colour }: { colour: Colour }) {
  const { wallLine, wallFill } = useSettings(({ theme }) => THEMES[theme].inColour(colour));
  return <i className="wall-sample" style={{ borderColor: wallLine, background: wallFill }} />;
}

/** What changes no move: the walls' colour, the notes and the author. */
export function LookFields({ store }: { store: EditorStore }) {
  const t = useMessages();
  const words = t.editor.look;
  const chosen = useStore(store, ({ draft }) => draft.colour);
  return (
    <div className="stack look">
      <details>
        <summary>{words.heading}</summary>
        <div className="stack">
          <Choices
            legend={words.colour}
            value={chosen}
            options={COLOURS.map((colour) => [
              colour,
              <>
                <WallSample colour={colour} />
                <span>{t.game.colours[colour]}</span>
              </>,
            ])}
            onChange={(colour) => store.getState().edit((draft) => ({ ...draft, colour }))}
          />
          <label>
            <span>{words.note}</span>
            <textarea {...useWordsField(store, 'note')} placeholder={words.notePlaceholder} />
          </label>
          <label>
            <span>{words.winNote}</span>
            <textarea {...useWordsField(store, 'winNote')} placeholder={words.winNotePlaceholder} />
          </label>
        </div>
      </details>
      <label>
        <span>{words.author}</span>
        <input {...useWordsField(store, 'author')} placeholder={words.authorPlaceholder} />
      </label>
    </div>
  );
}
