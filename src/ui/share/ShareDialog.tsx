import { Check, Copy, Send, TriangleAlert } from 'lucide-react';
import { useMemo, useState } from 'react';
import { validate } from '../../game/level/levelMap';
import { errorsOf } from '../../game/level/problem';
import { writingCode, type Shared } from '../../game/link/code';
import type { Work } from '../../game/work';
import { describeImpossible, describeProblem } from '../../messages/describe';
import { counted } from '../../messages/en/grammar';
import { useAnalysis } from '../analysis/useAnalysis';
import { useWork } from '../analysis/useWork';
import { Thumbnail } from '../board/Thumbnail';
import { messages } from '../language/messages';
import { siteAddress } from '../navigation/addresses';
import { Dialog } from '../widgets/Dialog';
import { closeDialog } from '../widgets/dialogs';
import { Switch } from '../widgets/fields';
import { adviceOn, QR_LIMIT } from './linkAdvice';
import { OtherForms } from './OtherForms';
import { QrCode } from './QrCode';
import { useCopier } from './useCopier';
import './share.css';

/** Laying out a longer text holds the page up. */
const LONGEST_SHOWN = 100_000;

const draftsOf = (shared: Shared) => (shared.kind === 'pack' ? shared.drafts : [shared.draft]);

function* findingErrors(shared: Shared): Work<string[]> {
  const errors: string[] = [];
  const drafts = draftsOf(shared);
  for (const [at, draft] of drafts.entries()) {
    for (const message of errorsOf(validate(draft).problems).map((problem) =>
      describeProblem(messages(), problem),
    ))
      errors.push(shared.kind === 'pack' ? `Maze ${at + 1}: ${message}` : message);
    yield 1 / drafts.length;
  }
  return errors;
}

export default function ShareDialog({ shared }: { shared: Shared }) {
  const { result: errors, progress } = useWork(findingErrors, shared);
  const [warned, setWarned] = useState(false);
  if (!errors) {
    return progress === undefined ? null : (
      <Dialog title="Checking the mazes">
        <progress value={progress} aria-label="Checking the mazes" />
      </Dialog>
    );
  }
  if (warned || errors.length === 0)
    return <ShareOptions offered={shared} playable={errors.length === 0} />;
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
  const shared = useMemo<Shared>(
    () => (offered.kind === 'run' && !withRun ? { kind: 'maze', draft: offered.draft } : offered),
    [offered, withRun],
  );
  const { result: code, progress } = useWork(writingCode, shared);
  const link = code && `${siteAddress()}#m=${code}`;
  const { copied, copy } = useCopier(link);
  const drafts = draftsOf(offered);
  const draft = offered.kind === 'pack' ? undefined : offered.draft;
  const name = offered.kind === 'pack' ? offered.name : offered.draft.name;
  const { verdict } = useAnalysis(playable ? draft : undefined);
  const advice = [
    ...(verdict?.verdict === 'impossible'
      ? [
          `This maze cannot be won without losing a life. ${describeImpossible(messages(), verdict)}`,
        ]
      : []),
    ...(link ? adviceOn(link) : []),
  ];

  return (
    <Dialog title={name || (draft ? 'Your maze' : 'Your pack')} wide>
      <div className="share">
        <div className="share-pictures">
          <figure>
            <Thumbnail draft={drafts[0]} />
            {!draft && (
              <figcaption className="hint">
                The first of {counted(drafts.length, 'maze')}
              </figcaption>
            )}
          </figure>
          {link && link.length <= QR_LIMIT && <QrCode text={link} />}
        </div>
        <div className="stack">
          <div className="row">
            {link && link.length <= LONGEST_SHOWN ? (
              <input
                aria-label={link ? 'Link' : 'Writing the link'}
                readOnly
                value={link}
                onFocus={(event) => event.target.select()}
              />
            ) : (
              <p className="hint share-absent">
                {link ? 'The link is too long to show.' : 'Writing the link…'}
              </p>
            )}
            <button
              className="primary fixed"
              data-first
              aria-disabled={!link}
              onClick={() => link && copy('Link', link)}
            >
              <Copy /> Copy
            </button>
            {'share' in navigator && (
              <button
                className="fixed"
                disabled={!link}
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
                `The browser would not copy it. ${copied.text.length > LONGEST_SHOWN ? 'Download it instead.' : 'Select the text and copy it yourself.'}`}
            </p>
            {link && <p className="hint">{counted(link.length, 'character')}</p>}
            {progress !== undefined && <progress value={progress} aria-label="Writing the link" />}
          </div>
          {copied?.refused && copied.text !== link && copied.text.length <= LONGEST_SHOWN && (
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
          <OtherForms shared={shared} code={code} copy={copy} />
        </div>
      </div>
    </Dialog>
  );
}
