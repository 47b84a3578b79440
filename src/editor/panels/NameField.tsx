import { useState } from 'react';
import { useStore } from 'zustand';
import { cleanName } from '../../game/level/draft';
import { LIMITS } from '../../game/level/limits';
import { isComposing } from '../../ui/input/focus';
import type { EditorStore } from '../state/editorStore';

interface Props {
  readonly store: EditorStore;
  readonly field: 'name' | 'author';
  readonly label: string;
  readonly placeholder: string;
}

export function NameField({ store, field, label, placeholder }: Props) {
  const name = useStore(store, ({ draft }) => draft[field]);
  // The draft's name is trimmed, so a space that has just been typed is kept here.
  const [typed, setTyped] = useState('');
  return (
    <input
      dir="auto"
      aria-label={label}
      placeholder={placeholder}
      maxLength={LIMITS.nameLength}
      value={cleanName(typed) === name ? typed : name}
      onChange={({ target: { value } }) => {
        setTyped(value);
        store.getState().edit((draft) => ({ ...draft, [field]: cleanName(value) }), field);
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || isComposing(event.nativeEvent)) return;
        event.currentTarget.blur();
      }}
    />
  );
}
