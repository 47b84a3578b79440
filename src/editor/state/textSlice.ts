import { importing } from '../../game/import/importText';
import { draftOf, type Draft } from '../../game/level/draft';
import type { Problem } from '../../game/level/problem';
import { sameDraft, sameGrid } from '../../game/level/same';
import { isHeader } from '../../game/text/headers';
import { contentLines } from '../../game/text/lines';
import { ifQuick } from '../../ui/analysis/inSlices';
import { messages } from '../../ui/language/messages';
import { toast } from '../../ui/widgets/toasts';
import type { EditorState, Slice } from './editorStore';

/** What typed text turned out to be. Only a `maze` changes the draft. */
export type Reading =
  | { readonly kind: 'maze'; readonly notices: readonly Problem[] }
  | { readonly kind: 'unreadable'; readonly problem: Problem; readonly needsLegend: boolean }
  | { readonly kind: 'pack' | 'tooLarge' };

export interface Typed {
  readonly text: string;
  /** The draft that was current once this had been typed. */
  readonly draft: Draft;
  readonly reading: Reading;
  /** The maze has settings, such as a name, rules or a colour, that this text does not show. */
  readonly keepsSettings: boolean;
}

export interface TextSlice {
  /** Text that cannot be read yet is in no draft, so it is kept here while another panel is open. */
  readonly typed?: Typed;
  /** Texts that could not be read when the maze was changed some other way, the latest last. */
  readonly setAside: readonly string[];
  typeText(text: string, deleting: boolean): void;
  /** Puts the latest of them back in the panel. Unread text that is there now waits its turn. */
  bringTextBack(): void;
  discardText(): void;
  /** The panel shows the maze again, and nothing is set aside. */
  forgetTyped(): void;
}

/** What was typed stays exactly as typed, until the maze is changed some other way. */
export const currentTyped = ({ typed, draft }: EditorState): Typed | undefined =>
  typed && sameDraft(typed.draft, draft) ? typed : undefined;

/** Whether there is typing that the maze has not taken. */
export const hasUnreadText = (state: EditorState): boolean =>
  state.typed?.reading.kind !== 'maze' && currentTyped(state) !== undefined;

/** Typing that is in no draft and is worth keeping: none, or one text. */
const unreadIn = ({ typed }: EditorState): string[] =>
  typed && typed.reading.kind !== 'maze' && typed.text.trim() ? [typed.text] : [];

/** Whether closing the page would lose something that was typed. */
export const holdsText = (state: EditorState): boolean =>
  state.setAside.length + unreadIn(state).length > 0;

function read(text: string): { reading: Reading; maze?: Draft } {
  const opened = ifQuick(importing(text, { gadgets: true }));
  if (!opened) return { reading: { kind: 'tooLarge' } };
  if (!opened.ok) {
    const needsLegend = opened.grids !== undefined;
    return { reading: { kind: 'unreadable', problem: opened.problem, needsLegend } };
  }
  if (opened.shared.kind === 'pack') return { reading: { kind: 'pack' } };
  return { reading: { kind: 'maze', notices: opened.notices }, maze: opened.shared.draft };
}

/** Whether text gives a grid and no more. Tunnels do not count, since the reader may infer them. */
function isBareGrid(text: string, maze: Draft): boolean {
  const plain = draftOf(maze);
  const rules = { ...plain.rules, tunnels: maze.rules.tunnels };
  return sameDraft(maze, { ...plain, rules }) && !contentLines(text).some(isHeader);
}

function withGridOf(draft: Draft, bare: Draft): Draft {
  const rules = { ...draft.rules, tunnels: draft.rules.tunnels || bare.rules.tunnels };
  return draftOf(bare, { ...draft, rules });
}

export const textSlice: Slice<TextSlice> = (set, get, store) => {
  store.subscribe(() => {
    const [text] = unreadIn(get());
    if (!text || currentTyped(get())) return;
    set({ typed: undefined, setAside: [...get().setAside, text] });
    toast(messages().editor.remarks.textSetAside);
  });
  return {
    setAside: [],
    typeText(text, deleting) {
      const { draft, edit } = get();
      const { reading, maze } = read(text);
      let keepsSettings = currentTyped(get())?.keepsSettings ?? false;
      if (maze) {
        // Only deleting the lines that give them takes the settings away.
        const clears = deleting && sameGrid(maze, draft) && !keepsSettings;
        const edited = !clears && isBareGrid(text, maze) ? withGridOf(draft, maze) : maze;
        // This text takes the place of the last, which is therefore not set aside.
        get().forgetTyped();
        edit(() => edited, 'text');
        keepsSettings = !sameDraft(edited, maze);
      }
      set({ typed: { text, draft: get().draft, reading, keepsSettings } });
    },
    bringTextBack() {
      const { setAside, typeText } = get();
      const text = setAside.at(-1);
      if (text === undefined) return;
      set({ setAside: [...unreadIn(get()), ...setAside.slice(0, -1)] });
      typeText(text, false);
    },
    forgetTyped: () => set({ typed: undefined }),
    discardText: () => set({ setAside: get().setAside.slice(0, -1) }),
  };
};
