import { Check, Copy, Send, TriangleAlert } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { validate } from '../../game/level/levelMap';
import { errorsOf, countOf } from '../../game/level/problem';
import type { Shared } from '../../game/link/code';
import { codeFragment } from '../../game/link/link';
import { useAnalysis } from '../analysis/useAnalysis';
import { Thumbnail } from '../board/Thumbnail';
import { siteAddress } from '../shell/navigation';
import { Dialog } from '../widgets/Dialog';
import { closeDialog } from '../widgets/dialogs';
import { Switch } from '../widgets/fields';
import { adviceOn, QR_LIMIT } from './linkAdvice';
import { OtherForms } from './OtherForms';
import { QrCode } from './QrCode';
import { useCopier } from './useCopier';
import './share.css';

const draftsOf = (shared: Shared) => (shared.kind === 'pack' ? shared.drafts : [shared.draft]);

function errorsIn(shared: Shared): string[] {
  return draftsOf(shared).flatMap((draft, at) =>
    errorsOf(validate(draft).problems).map(({ message }) =>
      shared.kind === 'pack' ? `Maze ${at + 1}: ${message}` : message,
    ),
  );
}

export default function ShareDialog({ shared }: { shared: Shared }) {
  const errors = useMemo(() => errorsIn(shared), [shared]);
  const [warned, setWarned] = useState(errors.length === 0);
  if (warned) return <ShareOptions offered={shared} playable={errors.length === 0} />;
  return (
    <Dialog
      title={shared.kind === 'pack' ? 'Not all of this can be played' : 'Nobody can play this yet'}
    >
      <ul className="plain">
        {errors.slice(0, 8).map((message) => (
          <li key={message} className="finding bad">
            <TriangleAlert /> <span>{message}</span>
          </li>
        ))}
      </ul>
      <p className="hint">
        {shared.kind === 'pack'
          ? 'Players would have to skip these mazes.'
          : 'A link to it opens the editor on these problems.'}
      </p>
      <div className="row">
        <button className="primary" data-first onClick={closeDialog}>
          Not now
        </button>
        <button onClick={() => setWarned(true)}>Send it anyway</button>
      </div>
    </Dialog>
  );
}

function ShareOptions({ offered, playable }: { offered: Shared; playable: boolean }) {
  const [withRun, setWithRun] = useState(true);
  const fragment = useMemo(
    () =>
      codeFragment(
        offered.kind === 'run' && !withRun ? { kind: 'maze', draft: offered.draft } : offered,
      ),
    [offered, withRun],
  );
  const link = siteAddress() + fragment;
  const [copied, copy] = useCopier();
  useEffect(() => copy('Link', link), [copy, link]);
  const drafts = draftsOf(offered);
  const draft = offered.kind === 'pack' ? undefined : offered.draft;
  const name = offered.kind === 'pack' ? offered.name : offered.draft.name;
  const { verdict } = useAnalysis(playable ? draft : undefined);
  const advice = [
    ...(verdict?.verdict === 'impossible'
      ? [`This maze cannot be won without losing a life. ${verdict.reason}`]
      : []),
    ...adviceOn(link),
  ];

  return (
    <Dialog title={name || (draft ? 'Your maze' : 'Your pack')} wide>
      <div className="share">
        <div className="share-pictures">
          <figure>
            <Thumbnail draft={drafts[0]} />
            {!draft && (
              <figcaption className="hint">
                The first of {countOf(drafts.length, 'maze')}
              </figcaption>
            )}
          </figure>
          {link.length <= QR_LIMIT && <QrCode text={link} />}
        </div>
        <div className="stack">
          <div className="row">
            <input
              aria-label="Link"
              readOnly
              value={link}
              onFocus={(event) => event.target.select()}
            />
            <button className="primary fixed" data-first onClick={() => copy('Link', link)}>
              <Copy /> Copy
            </button>
            {'share' in navigator && (
              <button
                className="fixed"
                onClick={() =>
                  void navigator.share({ title: name, url: link }).catch(() => undefined)
                }
              >
                <Send /> Send
              </button>
            )}
          </div>
          <div className="share-status">
            <p role="status" className={copied?.refused ? 'finding unsure' : 'finding good'}>
              {copied && !copied.refused && (
                <>
                  <Check /> {copied.what} copied
                </>
              )}
              {copied?.refused &&
                'The browser would not copy it. Select the text and copy it yourself.'}
            </p>
            <p className="hint">{countOf(link.length, 'character')}</p>
          </div>
          {copied?.refused && copied.text !== link && (
            <textarea
              aria-label="To copy"
              readOnly
              rows={4}
              value={copied.text}
              onFocus={(event) => event.target.select()}
            />
          )}
          {advice.map((line) => (
            <p key={line} className="finding unsure">
              <TriangleAlert /> <span>{line}</span>
            </p>
          ))}
          {offered.kind === 'run' && (
            <Switch
              label="Include my run, as a challenge to race"
              checked={withRun}
              onChange={setWithRun}
            />
          )}
          <OtherForms draft={draft} fragment={fragment} name={name} copy={copy} />
        </div>
      </div>
    </Dialog>
  );
}
