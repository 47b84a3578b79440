import { ArrowDown, ArrowUp, Play, Plus, Share2, Trash2, X } from 'lucide-react';
import { useState, type MouseEvent } from 'react';
import { displayName, cleanName } from '../../game/level/draft';
import { validate } from '../../game/level/levelMap';
import { LIMITS } from '../../game/level/limits';
import type { Shared } from '../../game/link/code';
import { codeFragment } from '../../game/link/link';
import { openShare } from '../shell/lazyDialogs';
import { navigate } from '../shell/navigation';
import { packs, type Pack } from '../storage/packs';
import { draftOfText, type MazeRecord } from '../storage/records';
import { Dialog } from '../widgets/Dialog';
import { closeDialog } from '../widgets/dialogs';
import { IconButton } from '../widgets/IconButton';
import { toast } from '../widgets/messages';
import { matching } from './search';

const OFFERED = 50;

function isPlayable(text: string): boolean {
  const draft = draftOfText(text);
  return draft !== undefined && validate(draft).level !== undefined;
}

/** The row that was pressed is about to go, so its neighbour takes the focus. */
function passFocusOn({ currentTarget }: MouseEvent): void {
  const row = currentTarget.closest('li');
  const heir =
    row?.nextElementSibling ?? row?.previousElementSibling ?? currentTarget.closest('dialog');
  heir?.querySelector<HTMLElement>('button:last-child')?.focus();
}

interface Props {
  readonly id: string;
  readonly records: readonly MazeRecord[];
  readonly onChange: () => void;
}

export function PackDialog({ id, records, onChange }: Props) {
  const [pack, setPack] = useState<Pack>(() => packs.get(id) ?? { name: '', mazeIds: [] });
  const [query, setQuery] = useState('');
  const [saved, setSaved] = useState(true);
  const members = pack.mazeIds.flatMap(
    (mazeId) => records.find((record) => record.id === mazeId) ?? [],
  );
  const others = matching(records, query).filter((record) => !members.includes(record));

  function save(changed: Pack) {
    setPack(changed);
    setSaved(packs.update(id, () => changed));
    onChange();
  }
  const arrange = (order: readonly MazeRecord[]) =>
    save({ ...pack, mazeIds: order.map((record) => record.id) });
  const swap = (a: number, b: number) =>
    b >= 0 && b < members.length && arrange(members.with(a, members[b]).with(b, members[a]));
  const shared = (): Shared => ({
    kind: 'pack',
    name: cleanName(pack.name),
    drafts: members.flatMap(({ text }) => draftOfText(text) ?? []),
  });
  const isEmpty = !members.some(({ text }) => draftOfText(text));

  function remove() {
    packs.update(id, () => undefined);
    onChange();
    closeDialog();
    toast('Pack deleted. Its mazes are still here.', { label: 'Undo', run: () => save(pack) });
  }

  return (
    <Dialog title="Pack" wide>
      <input
        aria-label="Pack name"
        placeholder="Name this pack"
        data-first
        maxLength={LIMITS.nameLength}
        value={pack.name}
        onChange={(event) => save({ ...pack, name: event.target.value })}
      />
      <div className="pack">
        <section className="stack" aria-label="Your mazes">
          <input
            type="search"
            aria-label="Find a maze to add"
            placeholder="Find a maze to add"
            value={query}
            onChange={(event) => setQuery(event.target.value)}
          />
          <ul className="plain">
            {others.slice(0, OFFERED).map((record) => (
              <li key={record.id}>
                <button
                  className="quiet"
                  aria-label={`Add ${displayName(record)}`}
                  disabled={members.length === LIMITS.packMazes}
                  onClick={(event) => {
                    passFocusOn(event);
                    arrange([...members, record]);
                  }}
                >
                  <Plus /> <span>{displayName(record)}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
        <section className="stack" aria-label="In the pack">
          <p className="hint">
            {members.length === 0
              ? 'Add mazes in the order that they should be played.'
              : `${members.length} of at most ${LIMITS.packMazes}, played in this order:`}
          </p>
          <ol className="plain">
            {members.map((record, at) => (
              <li key={record.id}>
                <span>
                  {at + 1}. {!isPlayable(record.text) && <b className="tag">Has problems</b>}{' '}
                  {displayName(record)}
                </span>
                <IconButton
                  icon={ArrowUp}
                  label={`Move ${displayName(record)} up`}
                  onClick={() => swap(at, at - 1)}
                />
                <IconButton
                  icon={ArrowDown}
                  label={`Move ${displayName(record)} down`}
                  onClick={() => swap(at, at + 1)}
                />
                <IconButton
                  icon={X}
                  label={`Remove ${displayName(record)}`}
                  onClick={(event) => {
                    passFocusOn(event);
                    arrange(members.toSpliced(at, 1));
                  }}
                />
              </li>
            ))}
          </ol>
        </section>
      </div>
      {!saved && (
        <p role="alert" className="finding bad">
          Storage is full or blocked, so this pack is not saved. Its link still works.
        </p>
      )}
      <div className="row wrap">
        <button className="primary" disabled={isEmpty} onClick={() => openShare(shared())}>
          <Share2 /> Share pack
        </button>
        <button disabled={isEmpty} onClick={() => navigate(codeFragment(shared()))}>
          <Play /> Play pack
        </button>
        <button className="quiet push" onClick={remove}>
          <Trash2 /> Delete pack
        </button>
      </div>
    </Dialog>
  );
}
