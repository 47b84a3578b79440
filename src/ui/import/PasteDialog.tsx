import { useMessages } from '../language/messages';
import { useState } from 'react';
import { Dialog } from '../widgets/Dialog';
import { openDialog } from '../widgets/dialogs';

/** A phone has no Ctrl+V, and an installed app has no address bar. */
export default function PasteDialog() {
  const t = useMessages();
  const [text, setText] = useState('');
  return (
    <Dialog title={t.importing.paste.title}>
      <textarea
        aria-label={t.importing.paste.label}
        placeholder={t.importing.paste.prompt}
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
        {t.importing.paste.open}
      </button>
    </Dialog>
  );
}
