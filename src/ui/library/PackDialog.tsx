import { ArrowDown, ArrowUp, Play, Plus, Share2, Trash2, X } from 'lucide-react';
import { memo, useEffect, useMemo, useState, type MouseEvent } from 'react';
import { cleanName, type Draft } from '../../game/level/draft';
import { validate } from '../../game/level/levelMap';
import { LIMITS } from '../../game/level/limits';
import { writingCode, type Shared } from '../../game/link/code';
import type { Work } from '../../game/work';
import { inSlices } from '../analysis/inSlices';
import { useMessages, nameOf } from '../language/messages';
import { navigate } from '../navigation/route';
import { editPack, EMPTY_PACK, packs } from '../storage/packs';
import { draftOfText, type MazeRecord } from '../storage/records';
import { useStored } from '../storage/storedMap';
import { useListing } from '../storage/useListing';
import { Dialog } from '../widgets/Dialog';
import { closeDialog, openDialog } from '../widgets/dialogs';
import { IconButton } from '../widgets/IconButton';
import { deletePack } from './actions';
import { matching } from './search';

/** The row that was pressed is about to go, so its neighbour takes the focus. */
function passFocusOn({ currentTarget }: MouseEvent): void {
  const row = currentTarget.closest('li');
  const heir =
    row?.nextElementSibling ?? row?.previousElementSibling ?? currentTarget.closest('dialog');
  heir?.querySelector<HTMLElement>('button:last-child')?.focus();
}

/** There may be thousands, so each is left alone while the pack changes. */
const Offer = memo(function Offer({ packId, record }: { packId: string; record: MazeRecord }) {
  const t = useMessages();
  return (
    <li>
      <button
        className="quiet"
        data-repeats
        aria-label={t.library.pack.add(nameOf(t, record))}
        onClick={(event) => {
          passFocusOn(event);
          editPack(packId).add(record.id);
        }}
      >
        <Plus /> <span dir="auto">{nameOf(t, record)}</span>
      </button>
    </li>
  );
});

function ProblemTag({ text }: { text: string }) {
  const t = useMessages();
  const playable = useMemo(() => {
    const draft = draftOfText(text);
    return draft !== undefined && validate(draft).level !== undefined;
  }, [text]);
  return !playable && <b className="tag">{t.library.pack.hasProblems}</b>;
}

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
  const edit = editPack(id);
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
        data-first
        maxLength={LIMITS.nameLength}
        value={pack.name}
        onChange={(event) => edit.rename(event.target.value)}
      />
      <div className="pack">
        <section className="stack" aria-label={t.library.pack.offered}>
          <input
            type="search"
            aria-label={t.library.pack.find}
            placeholder={t.library.pack.find}
            value={query}
            onChange={(event) => setQuery(event.target.value)}
          />
          <fieldset disabled={members.length >= LIMITS.packMazes}>
            <ul className="plain">
              {others.map((record) => (
                <Offer key={record.id} packId={id} record={record} />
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
              <li key={record.id}>
                <span>
                  {at + 1}. <ProblemTag text={record.text} /> <bdi>{nameOf(t, record)}</bdi>
                </span>
                <IconButton
                  icon={ArrowUp}
                  label={t.library.pack.moveUp(nameOf(t, record))}
                  onClick={() => at > 0 && edit.putBefore(record.id, members[at - 1].id)}
                />
                <IconButton
                  icon={ArrowDown}
                  label={t.library.pack.moveDown(nameOf(t, record))}
                  onClick={() => members[at + 1] && edit.putBefore(members[at + 1].id, record.id)}
                />
                <IconButton
                  icon={X}
                  label={t.library.pack.remove(nameOf(t, record))}
                  onClick={(event) => {
                    passFocusOn(event);
                    edit.remove(record.id);
                  }}
                />
              </li>
            ))}
          </ol>
        </section>
      </div>
      {!saved && (
        <p role="alert" className="finding bad">
          {t.library.pack.notSaved}
        </p>
      )}
      <div className="row wrap">
        <button
          className="primary"
          disabled={!canLeave}
          onClick={() =>
            leave(reading(pack.name, members), (shared) => openDialog('share', { shared }))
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
          onClick={() => {
            closeDialog();
            deletePack(id, pack);
          }}
        >
          <Trash2 /> {t.library.pack.delete}
        </button>
      </div>
    </Dialog>
  );
}
