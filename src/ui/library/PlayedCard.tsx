import { Layers, Pencil, Play, Swords, Trash2 } from 'lucide-react';
import type { Draft } from '../../game/level/draft';
import type { Shared } from '../../game/link/code';
import { draftsIn } from '../../game/link/draftsIn';
import { readingFragment } from '../../game/link/link';
import type { Work } from '../../game/work';
import { isolated } from '../../messages/isolated';
import { useWork } from '../analysis/useWork';
import { Thumbnail } from '../board/Thumbnail';
import { SavePackButton } from '../friends/SavePackButton';
import { nameOf, useMessages } from '../language/messages';
import { navigate } from '../navigation/route';
import { Awards } from '../play/Awards';
import { editNew } from '../storage/editNew';
import { played, type Played } from '../storage/playedList';
import { progresses } from '../storage/progresses';
import { bests } from '../storage/results';
import { useStored } from '../storage/storedMap';
import { IconButton } from '../widgets/IconButton';
import { removePlayed } from './actions';
import { useInView } from './useInView';

function* opening(fragment: string | false): Work<Shared | undefined> {
  const opened = fragment ? yield* readingFragment(fragment) : undefined;
  return opened?.ok ? opened.shared : undefined;
}

function MazeResult({ fingerprint, draft }: { fingerprint: string; draft: Draft }) {
  const t = useMessages();
  const [best] = useStored(bests, fingerprint);
  return best?.timeMs === undefined ? t.played.notWon : <Awards best={best} rules={draft.rules} />;
}

function PackResult({ fingerprint, size }: { fingerprint: string; size: number }) {
  const t = useMessages();
  const [progress] = useStored(progresses, fingerprint);
  const cleared = progress?.cleared.filter((stage) => stage < size).length ?? 0;
  return (
    <span className="played-fact">
      <Layers /> {t.played.cleared(cleared, size)}
    </span>
  );
}

/** One maze or pack under Played. Its link is read once the card has come into view. */
export function PlayedCard({ fingerprint, entry }: { fingerprint: string; entry: Played }) {
  const t = useMessages();
  const { watch, seen } = useInView();
  const { result: shared } = useWork(opening, seen && entry.fragment);
  const [, saved] = useStored(played, fingerprint);
  const drafts = shared ? draftsIn(shared) : [];
  const pack = shared?.kind === 'pack' ? shared : undefined;
  const draft = drafts.at(0);
  const name = pack ? entry.name || t.library.pack.untitled : nameOf(t, entry);
  const authors = [...new Set(drafts.map(({ author }) => author))].filter(Boolean);
  const challengers = entry.challengers.filter(Boolean).map(isolated);
  return (
    <li ref={watch} className={pack ? 'maze-card pack-card' : 'maze-card'}>
      <a href={entry.fragment} aria-label={t.library.card.play(name)}>
        {draft ? <Thumbnail draft={draft} /> : <span className="thumbnail" />}
      </a>
      <h2 dir="auto">{name}</h2>
      {authors.length > 0 && <p className="hint played-by">{t.played.by(authors.map(isolated))}</p>}
      {entry.challengers.length > 0 && (
        <p className="hint played-fact played-challenge">
          <Swords /> <span>{t.played.challengedBy(challengers)}</span>
        </p>
      )}
      <div className="hint">
        {pack ? (
          <PackResult fingerprint={fingerprint} size={drafts.length} />
        ) : (
          draft && <MazeResult fingerprint={fingerprint} draft={draft} />
        )}
        {!saved && <span className="tag">{t.library.notSaved}</span>}
      </div>
      <div className="card-actions">
        <IconButton
          icon={Play}
          label={t.played.playAgain(name)}
          onClick={() => navigate(entry.fragment)}
        />
        {pack ? (
          <SavePackButton fingerprint={fingerprint} name={entry.name} drafts={pack.drafts} />
        ) : (
          <IconButton
            icon={Pencil}
            label={t.played.editCopy(name)}
            disabled={!draft}
            onClick={() => draft && editNew(draft)}
          />
        )}
        <IconButton
          icon={Trash2}
          label={t.played.remove(name)}
          onClick={() => removePlayed(fingerprint, entry, name)}
        />
      </div>
    </li>
  );
}
