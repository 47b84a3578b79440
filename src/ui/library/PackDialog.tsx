import { Play, Share2, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { cleanName, type Draft } from '../../game/level/draft';
import { LIMITS } from '../../game/level/limits';
import type { Shared } from '../../game/link/code';
import { writingCode } from '../../game/link/writeCode';
import type { Work } from '../../game/work';
import { inSlices } from '../analysis/inSlices';
import { useMessages } from '../language/messages';
import { navigate } from '../navigation/route';
import { editPack, EMPTY_PACK, packs } from '../storage/packs';
import { draftOfText, type MazeRecord } from '../storage/records';
import { useStored } from '../storage/storedMap';
import { useListing } from '../storage/useListing';
import { Dialog } from '../widgets/Dialog';
import { closeDialog, openDialog } from '../widgets/dialogs';
import { deletePack } from './actions';
import { MemberRow, OfferRow } from './PackRows';
import { matching } from './search';
import './pack.css';

function* reading(name: string, members: readonly MazeRecord[]): Work<Shared> {
  const drafts: Draft[] = [];
  for (const { text } of members) {
    const draft = draftOfText(text);
    if (draft) drafts.push(draft);
    yield text.length;
  }
  return { kind: 'pack', name: cleanName(name), drafts };
}

export default function PackDialog({ id }: { id: string }) {
  const t = useMessages();
  const [pack = EMPTY_PACK, saved] = useStored(packs, id);
  const { records = [] } = useListing() ?? {};
  const [query, setQuery] = useState('');
  const [leaving, setLeaving] = useState<AbortController>();
  useEffect(() => () => leaving?.abort(), [leaving]);
  const members = pack.mazeIds.flatMap(
    (maze) => records.find((record) => record.id === maze) ?? [],
  );
  const others = matching(t, records, query).filter((record) => !members.includes(record));
  const canLeave =
    members.length <= LIMITS.packMazes && members.some(({ text }) => draftOfText(text));

  /** A large pack takes a while to put together, and closing the dialog calls that off. */
  function leave<T>(work: Work<T>, arrive: (made: T) => void) {
    const calledOff = new AbortController();
    setLeaving(calledOff);
    inSlices(work, calledOff).then(arrive, () => undefined);
  }
  function* writingLink(): Work<string> {
    return `#m=${yield* writingCode(yield* reading(pack.name, members))}`;
  }

  return (
    <Dialog title={t.library.pack.title} wide>
      <input
        aria-label={t.library.pack.name}
        placeholder={t.library.pack.namePrompt}
        dir="auto"
        // On a phone the keyboard would hide the mazes of a pack that has its name already.
        data-first={pack.name === '' || undefined}
        maxLength={LIMITS.nameLength}
        value={pack.name}
        onChange={(event) => editPack(id).rename(event.target.value)}
      />
      <div className="pack">
        <section className="stack" aria-label={t.library.pack.offered}>
          {records.length > 0 && records.every((record) => members.includes(record)) ? (
            <p className="hint">{t.library.pack.nothingToAdd}</p>
          ) : (
            <input
              type="search"
              aria-label={t.library.pack.find}
              placeholder={t.library.pack.find}
              value={query}
              onChange={(event) => setQuery(event.target.value)}
            />
          )}
          <fieldset disabled={members.length >= LIMITS.packMazes}>
            <ul className="plain">
              {others.map((record, at) => (
                <OfferRow
                  key={record.id}
                  packId={id}
                  record={record}
                  isLast={at === others.length - 1}
                />
              ))}
            </ul>
          </fieldset>
        </section>
        <section className="stack" aria-label={t.library.pack.members}>
          <p className="hint">
            {members.length === 0
              ? t.library.pack.empty
              : t.library.pack.holds(members.length, LIMITS.packMazes)}
          </p>
          <ol className="plain">
            {members.map((record, at) => (
              <MemberRow
                key={record.id}
                packId={id}
                record={record}
                position={at + 1}
                before={members[at - 1]?.id}
                after={members[at + 1]?.id}
              />
            ))}
          </ol>
        </section>
      </div>
      {!saved && (
        <p role="alert" className="finding bad">
          {t.library.pack.notSaved}
        </p>
      )}
      <div className="row wrap pack-actions">
        <button
          className="primary"
          disabled={!canLeave}
          onClick={() =>
            leave(reading(pack.name, members), (shared) =>
              openDialog('share', { shared, showProblems: () => openDialog('pack', { id }) }),
            )
          }
        >
          <Share2 /> {t.library.pack.share}
        </button>
        <button disabled={!canLeave} onClick={() => leave(writingLink(), navigate)}>
          <Play /> {t.library.pack.play}
        </button>
        {leaving && <progress aria-label={t.library.pack.assembling} />}
        <button
          className="quiet push"
          aria-label={t.library.pack.delete}
          onClick={() => {
            closeDialog();
            deletePack(id, pack);
          }}
        >
          <Trash2 /> <span>{t.library.pack.delete}</span>
        </button>
      </div>
    </Dialog>
  );
}
