import { useState } from 'react';
import { Dialog } from '../widgets/Dialog';
import { openDialog } from '../widgets/dialogs';

/** A phone has no Ctrl+V, and an installed app has no address bar. */
export default function PasteDialog() {
  const [text, setText] = useState('');
  return (
    <Dialog title="Paste a link">
      <textarea
        aria-label="Link, code or maze"
        placeholder="A link, a code, the whole message that it came in, or a maze as text"
        data-first
        rows={5}
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <button
        className="primary"
        disabled={text.trim() === ''}
        onClick={() => openDialog('import', { incoming: [text] })}
      >
        Open it
      </button>
    </Dialog>
  );
}
