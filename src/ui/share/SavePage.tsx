import { Globe } from 'lucide-react';
import { useState } from 'react';
import type { Shared } from '../../game/link/code';
import { nameOf } from '../../game/link/nameOf';
import { MOST_PAGE_BYTES, PAGE_SLOT, writeSavedPage } from '../../game/link/savedPage';
import { useMessages } from '../language/messages';
import { download, fileNameOf } from '../storage/download';

type Outcome = 'saved' | 'notLoaded' | 'tooLarge';

async function savePage(code: string, title: string): Promise<Outcome> {
  const template = await fetch(import.meta.env.PLAYER_FILE)
    .then((response) => response.text())
    .catch(() => '');
  // An error page has no slot, whatever status it came with.
  if (!template.includes(PAGE_SLOT)) return 'notLoaded';
  const page = writeSavedPage(template, { code, title, site: import.meta.env.PUBLIC_ADDRESS });
  if (!page) return 'tooLarge';
  download(new Blob([page], { type: 'text/html' }), fileNameOf(title, 'html'));
  return 'saved';
}

/** The way to share that needs no host. `code` is absent while it is written or held back. */
export function SavePage({ shared, code }: { shared: Shared; code: string | undefined }) {
  const words = useMessages().share.page;
  const [latest, setLatest] = useState<{ code: string; outcome?: Outcome }>();
  const attempt = latest?.code === code ? latest : undefined;
  const outcome = attempt?.outcome;
  async function save() {
    if (!code || (attempt && !outcome)) return;
    setLatest({ code });
    setLatest({ code, outcome: await savePage(code, nameOf(shared)) });
  }
  return (
    <div className="share-file">
      <button data-once disabled={!code} onClick={() => void save()}>
        <Globe /> {words.save}
      </button>
      <p
        aria-live="polite"
        className={!outcome ? 'hint' : outcome === 'saved' ? 'finding good' : 'finding unsure'}
      >
        {outcome === 'tooLarge' ? words.tooLarge(MOST_PAGE_BYTES / 1000) : words[outcome ?? 'hint']}
      </p>
    </div>
  );
}
