import { useMemo, useState } from 'react';
import type { Draft } from '../game/level/draft';
import { MissingMaze } from '../ui/library/MissingMaze';
import { useStoredMaze } from '../ui/library/useStoredMaze';
import { Editor } from './Editor';
import { workspace } from './state/workspace';

function StoredEditor({ id }: { id: string }) {
  const stored = useStoredMaze(id);
  const session = useMemo(() => stored && workspace().openSession(stored.draft, stored), [stored]);
  if (session === undefined) return null;
  return session ? <Editor session={session} /> : <MissingMaze />;
}

/** Edits a maze in the library, or one from a link, which joins the library when it is first changed. */
export default function EditorScreen(props: { id: string } | { unsaved: Draft }) {
  const [session] = useState(() =>
    'id' in props ? workspace().sessionFor(props.id) : workspace().openSession(props.unsaved),
  );
  if (session) return <Editor session={session} />;
  return 'id' in props && <StoredEditor id={props.id} />;
}
