import { useState } from 'react';
import { textContent } from '../../game/import/fileContent';
import { importing } from '../../game/import/importText';
import { isLibraryFile } from '../../game/link/libraryFile';
import { error, type Problem } from '../../game/level/problem';
import { fragmentOf } from '../../game/link/link';
import { describeProblem } from '../../messages/describe';
import { ifQuick } from '../analysis/inSlices';
import { useMessages } from '../language/messages';
import { Dialog } from '../widgets/Dialog';
import { linksIn, takeText } from './takeText';

/** Why this text will not open, where that is plain at once. It then stays, to be corrected. */
function refusalOf(text: string): Problem | undefined {
  const read = isLibraryFile(text) ? undefined : ifQuick(importing(textContent(text).text));
  if (!read || read.ok) return undefined;
  if (/^\s*https?:\S+\s*$/i.test(text) && !fragmentOf(text)) return error({ code: 'unknown-link' });
  return read.grids ? undefined : read.problem;
}

/** A phone has no Ctrl+V, and an installed app has no address bar. */
export default function PasteDialog() {
  const t = useMessages();
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<Problem>();
  async function open() {
    const refusal = (await linksIn(text)).length > 1 ? undefined : refusalOf(text);
    setProblem(refusal);
    if (!refusal) await takeText(text);
  }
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
        aria-invalid={problem !== undefined}
        onChange={(event) => {
          setText(event.target.value);
          setProblem(undefined);
        }}
      />
      {problem && (
        <p role="alert" className="finding bad">
          {describeProblem(t, problem)}
        </p>
      )}
      <button className="primary" disabled={text.trim() === ''} onClick={() => void open()}>
        {t.importing.paste.open}
      </button>
    </Dialog>
  );
}
