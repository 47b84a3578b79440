import { useEffect, useEffectEvent, useState } from 'react';
import { decodeText, MOST_FILE_BYTES } from '../../../game/import/decode';
import { cleanName } from '../../../game/level/draft';
import { findingLinks, type FoundLink } from '../../../game/link/allLinks';
import { inSlices } from '../../analysis/inSlices';
import { openDialogElement } from '../../input/focus';
import { useMessages } from '../../language/messages';
import { collectLinks } from '../collectLinks';

/** Takes whatever is pasted or dropped on the page. Text with no link in it stays, to be mended. */
export function LinkBox({ roomy }: { roomy: boolean }) {
  const t = useMessages();
  const words = t.results;
  const [text, setText] = useState('');
  const [said, setSaid] = useState({ language: t, text: '' });

  async function collect(links: readonly FoundLink[], ...faults: string[]): Promise<boolean> {
    const outcome = links.length > 0 ? await collectLinks(links) : words.noLinks;
    setSaid({ language: t, text: t.game.sentences([outcome, ...faults]) });
    return links.length > 0;
  }
  const add = async (given: string) => collect(await inSlices(findingLinks(given)));
  async function addFiles(files: readonly File[]) {
    const links: FoundLink[] = [];
    const faults: string[] = [];
    for (const file of files) {
      const name = cleanName(file.name);
      const bytes =
        file.size > MOST_FILE_BYTES ? undefined : await file.arrayBuffer().catch(() => undefined);
      if (!bytes) faults.push(words.unreadable(name));
      const found = bytes ? await inSlices(findingLinks(decodeText(new Uint8Array(bytes)))) : [];
      links.push(...found.map((link) => ({ ...link, context: link.context || name })));
    }
    await collect(links, ...faults);
  }
  const take = useEffectEvent((event: Event, data: DataTransfer | null) => {
    if (!data || openDialogElement()) return;
    const given = data.getData('text/plain');
    // A copy from a spreadsheet or a mail may bring a picture of itself beside the text.
    if (given.trim() === '' && data.files.length === 0) return;
    event.preventDefault();
    if (given.trim() === '') void addFiles([...data.files]);
    else void add(given).then((found) => found || setText((old) => old + given.slice(0, 10_000)));
  });
  useEffect(() => {
    const stopper = new AbortController();
    // Before the site's own listeners, which would open the first link.
    const options = { capture: true, signal: stopper.signal };
    addEventListener('paste', (event) => take(event, event.clipboardData), options);
    addEventListener('drop', (event) => take(event, event.dataTransfer), options);
    return () => stopper.abort();
  }, []);

  return (
    <div className="link-box">
      <textarea
        aria-label={words.box}
        placeholder={words.placeholder}
        rows={roomy ? 6 : 1}
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {text.trim() !== '' && (
        <button onClick={() => void add(text).then((found) => found && setText(''))}>
          {words.add}
        </button>
      )}
      <p role="status" className="hint">
        {said.language === t && said.text}
      </p>
    </div>
  );
}
