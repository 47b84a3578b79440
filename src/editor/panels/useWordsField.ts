import { useState, type ChangeEvent, type KeyboardEvent } from 'react';
import { useStore } from 'zustand';
import { cleanName } from '../../game/level/draft';
import { LIMITS } from '../../game/level/limits';
import { isComposing } from '../../ui/input/focus';
import type { EditorStore } from '../state/editorStore';

type Box = HTMLInputElement | HTMLTextAreaElement;

/** The props of a box that edits one of the maze's own lines of words. */
export function useWordsField(store: EditorStore, field: 'name' | 'author' | 'note' | 'winNote') {
  const kept = useStore(store, ({ draft }) => draft[field]);
  // The draft's words are trimmed, so a space that has just been typed is kept here.
  const [typed, setTyped] = useState('');
  return {
    dir: 'auto',
    enterKeyHint: 'done',
    maxLength: field === 'name' || field === 'author' ? LIMITS.nameLength : LIMITS.noteLength,
    value: cleanName(typed) === kept ? typed : kept,
    onChange({ target: { value } }: ChangeEvent<Box>) {
      setTyped(value);
      store.getState().edit((draft) => ({ ...draft, [field]: cleanName(value) }), field);
    },
    onKeyDown(event: KeyboardEvent<Box>) {
      if (event.key !== 'Enter' || isComposing(event.nativeEvent)) return;
      event.preventDefault();
      event.currentTarget.blur();
    },
  } as const;
}
