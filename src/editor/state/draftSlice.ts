import { refuseGhosts, type Draft } from '../../game/level/draft';
import { validate, type LevelMap, type Validation } from '../../game/level/levelMap';
import { sameDraft } from '../../game/level/same';
import { describeProblem } from '../../messages/describe';
import { messages } from '../../ui/language/messages';
import { rebase } from '../edits/rebase';
import { nearestOnGrid } from '../edits/shapes';
import type { EditorState, Slice } from './editorStore';
import { floatingWarnings, type Outcome } from './selection';

const UNDO_DEPTH = 500;
/** Typing counts as one step until it pauses for this long. */
const TYPING_PAUSE_MS = 1500;

/** The maze and its history. */
export interface DraftSlice {
  readonly draft: Draft;
  /** The draft, if it can be played. A stroke in progress does not change it. */
  readonly level?: LevelMap;
  readonly past: readonly Draft[];
  readonly future: readonly Draft[];
  /** The draft with the gesture in progress applied, and its problems. */
  readonly shown: Draft;
  readonly validation: Validation;
  /** The field that the latest step was typed in, if any, and when. */
  readonly typing?: { readonly field: string; readonly at: number };

  /** One undo step; or part of the last, while `typingIn` names the same field. */
  commit(outcome: Outcome, typingIn?: string): void;
  edit(change: (draft: Draft) => Draft, typingIn?: string): void;
  /** Takes on another tab's edit, which is then no part of what this tab can undo. */
  follow(draft: Draft): void;
  undo(): void;
  redo(): void;
}

/** Whether the maze on show is a gesture's, of which the prover has not heard. */
export const isPreviewing = ({ shown, draft }: DraftSlice): boolean => shown.cells !== draft.cells;

/** The changes to the state that put a draft on show. */
export function showing({ shown, validation, cursor }: EditorState, draft: Draft) {
  if (draft === shown) return { validation };
  if (draft.width === shown.width && draft.height === shown.height)
    return { shown: draft, validation: sameDraft(draft, shown) ? validation : validate(draft) };
  return {
    shown: draft,
    validation: validate(draft),
    cursor: nearestOnGrid(draft, cursor),
    camera: undefined,
  };
}

export const draftSlice =
  (first: Draft): Slice<DraftSlice> =>
  (set, get) => {
    function adopting(draft: Draft) {
      get().dismissRemark();
      const view = showing(get(), draft);
      return { ...view, draft, level: view.validation.level };
    }

    function travel(draft: Draft | undefined, history: Pick<DraftSlice, 'past' | 'future'>) {
      set({ typing: undefined });
      if (get().stroke) get().abandon();
      else if (draft)
        set({ ...history, ...adopting(draft), selection: undefined, resizing: undefined });
    }

    function warnOf(outcome: Outcome) {
      const t = messages();
      const warning = t.game.sentences([outcome.warning, ...floatingWarnings(t, outcome)]);
      if (!warning) return;
      get().remark(warning, {
        label: t.editor.remarks.takeBack,
        run() {
          get().abandon();
          get().undo();
        },
      });
    }

    const validation = validate(first);
    return {
      draft: first,
      level: validation.level,
      past: [],
      future: [],
      shown: first,
      validation,

      commit(outcome, typingIn) {
        const { draft: changed, selection } = outcome;
        const { draft, past, typing, abandon, remark } = get();
        const refusal = refuseGhosts(changed);
        if (refusal || outcome.lacksPortals) {
          const t = messages();
          abandon();
          return remark(
            refusal ? describeProblem(t, refusal.problem) : t.editor.remarks.noPortalsLeft,
          );
        }
        const ending = { stroke: undefined, resizing: undefined, selection };
        if (sameDraft(changed, draft)) return set({ ...ending, ...showing(get(), draft) });
        const at = Date.now();
        const continues = typing && typing.field === typingIn && at - typing.at < TYPING_PAUSE_MS;
        set({
          ...ending,
          ...adopting(changed),
          past: continues ? past : [...past.slice(1 - UNDO_DEPTH), draft],
          future: [],
          typing: typingIn ? { field: typingIn, at } : undefined,
        });
        warnOf(outcome);
      },
      edit: (change, typingIn) => get().commit({ draft: change(get().draft) }, typingIn),
      follow(theirs) {
        const { draft, past, future } = get();
        travel(theirs, {
          past: rebase(past.toReversed(), draft, theirs).reverse(),
          future: rebase(future, draft, theirs),
        });
      },
      undo() {
        const { draft, past, future } = get();
        travel(past.at(-1), { past: past.slice(0, -1), future: [draft, ...future] });
      },
      redo() {
        const { draft, past, future } = get();
        travel(future.at(0), { past: [...past, draft], future: future.slice(1) });
      },
    };
  };
