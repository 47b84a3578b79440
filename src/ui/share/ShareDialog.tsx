import { Check, Copy, Send, TriangleAlert } from 'lucide-react';
import { useMemo, useState } from 'react';
import { validate } from '../../game/level/levelMap';
import { errorsOf } from '../../game/level/problem';
import { writingCode, type Shared } from '../../game/link/code';
import type { Work } from '../../game/work';
import { describeImpossible } from '../../messages/describe';
import { useAnalysis } from '../analysis/useAnalysis';
import { useWork } from '../analysis/useWork';
import { Thumbnail } from '../board/Thumbnail';
import { useMessages } from '../language/messages';
import { siteAddress } from '../navigation/addresses';
import { Dialog } from '../widgets/Dialog';
import type { DialogData } from '../widgets/dialogs';
import { Switch } from '../widgets/fields';
import { adviceOn, QR_LIMIT } from './linkAdvice';
import { OtherForms } from './OtherForms';
import { QrCode } from './QrCode';
import { UnplayableWarning, type Fault } from './UnplayableWarning';
import { useCopier } from './useCopier';
import './share.css';

/** Laying out a longer text holds the page up. */
const LONGEST_SHOWN = 100_000;

const draftsOf = (shared: Shared) => (shared.kind === 'pack' ? shared.drafts : [shared.draft]);

function* findingErrors(shared: Shared): Work<Fault[]> {
  const errors: Fault[] = [];
  const drafts = draftsOf(shared);
  for (const [at, draft] of drafts.entries()) {
    for (const problem of errorsOf(validate(draft).problems))
      errors.push({ position: at + 1, problem });
    yield 1 / drafts.length;
  }
  return errors;
}

export default function ShareDialog(data: DialogData['share']) {
  const { shared } = data;
  const t = useMessages();
  const { result: errors, progress } = useWork(findingErrors, shared);
  const [warned, setWarned] = useState(false);
  if (!errors) {
    return progress === undefined ? null : (
      <Dialog title={t.share.checking}>
        <progress value={progress} aria-label={t.share.checking} />
      </Dialog>
    );
  }
  if (warned || errors.length === 0)
    return <ShareOptions offered={shared} playable={errors.length === 0} />;
  return <UnplayableWarning {...data} faults={errors} onProceed={() => setWarned(true)} />;
}

function ShareOptions({ offered, playable }: { offered: Shared; playable: boolean }) {
  const t = useMessages();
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
  const costsALife =
    verdict?.verdict === 'beatable'
      ? verdict.livesLost > 0
      : verdict?.verdict === 'unknown' && verdict.needsALife;
  const advice = [
    ...(verdict?.verdict === 'impossible'
      ? [t.game.sentences([t.share.advice.impossible, describeImpossible(t, verdict)])]
      : []),
    ...(costsALife ? [t.share.advice.costsALife] : []),
    ...(link ? adviceOn(link).map((reason) => t.share.advice[reason]) : []),
  ];

  return (
    <Dialog title={name || (draft ? t.share.yourMaze : t.share.yourPack)} wide>
      <div className="share">
        <div className="share-pictures">
          <figure>
            <Thumbnail draft={drafts[0]} />
            {!draft && <figcaption className="hint">{t.share.firstOf(drafts.length)}</figcaption>}
          </figure>
          {link && link.length <= QR_LIMIT && <QrCode text={link} />}
        </div>
        <div className="stack">
          <div className="row">
            {link && link.length <= LONGEST_SHOWN ? (
              <input
                aria-label={t.share.link}
                readOnly
                value={link}
                onFocus={(event) => event.target.select()}
              />
            ) : (
              <p className="hint share-absent">{link ? t.share.tooLongToShow : t.share.writing}</p>
            )}
            <button
              className="primary fixed"
              data-first
              aria-disabled={!link}
              onClick={() => link && copy('link', link)}
            >
              <Copy /> {t.share.copy}
            </button>
            {'share' in navigator && (
              <button
                className="fixed"
                disabled={!link}
                onClick={() =>
                  void navigator.share({ title: name, url: link }).catch(() => undefined)
                }
              >
                <Send /> {t.share.send}
              </button>
            )}
          </div>
          <div className="share-status">
            <p role="status" className={copied?.refused ? 'finding unsure' : 'finding good'}>
              {copied && !copied.refused && (
                <>
                  <Check /> {t.share.copied[copied.what]}
                </>
              )}
              {copied?.refused &&
                (copied.text.length > LONGEST_SHOWN ? t.share.downloadInstead : t.share.copyByHand)}
            </p>
            {link && <p className="hint">{t.share.linkLength(link.length)}</p>}
            {progress !== undefined && (
              <progress value={progress} aria-label={t.share.writingProgress} />
            )}
          </div>
          {copied?.refused && copied.text !== link && copied.text.length <= LONGEST_SHOWN && (
            <textarea
              aria-label={t.share.toCopy}
              readOnly
              rows={4}
              value={copied.text}
              onFocus={(event) => event.target.select()}
            />
          )}
          {advice.map((line, at) => (
            <p key={at} className="finding unsure">
              <TriangleAlert /> <span>{line}</span>
            </p>
          ))}
          {offered.kind === 'run' && (
            <Switch label={t.share.includeRun} checked={withRun} onChange={setWithRun} />
          )}
          <OtherForms shared={shared} code={code} copy={copy} />
        </div>
      </div>
    </Dialog>
  );
}
