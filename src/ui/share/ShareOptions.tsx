import { LoaderCircle, TriangleAlert } from 'lucide-react';
import { useMemo, useState } from 'react';
import { validate } from '../../game/level/levelMap';
import type { Shared } from '../../game/link/code';
import { draftsIn } from '../../game/link/draftsIn';
import { nameOf } from '../../game/link/nameOf';
import { writingCode } from '../../game/link/writeCode';
import type { Messages } from '../../messages/types';
import { useWork } from '../analysis/useWork';
import { Thumbnail } from '../board/Thumbnail';
import { useMessages } from '../language/messages';
import { siteAddress } from '../navigation/addresses';
import { isLocal } from '../navigation/linkAddress';
import { useSettings } from '../storage/settings';
import { Dialog } from '../widgets/Dialog';
import { Switch } from '../widgets/fields';
import { adviceOn, QR_LIMIT } from './linkAdvice';
import { CopyStatus, LinkRow, Uncopied } from './LinkRow';
import { NicknameField } from './NicknameField';
import { OtherForms } from './OtherForms';
import { QrCode } from './QrCode';
import { hasRuns, signed, withoutRuns } from './runs';
import { SavePage } from './SavePage';
import { useCopier } from './useCopier';
import type { ShareCheck } from './useShareCheck';

function doubtsOf({ share: { advice } }: Messages, check: ShareCheck, isPack: boolean): string[] {
  const { faults, undecided, costsALife } = check;
  return [
    faults.length > 0 && (isPack ? advice.impossibleInPack : advice.impossible),
    undecided.length > 0 && (isPack ? advice.undecidedInPack(undecided) : advice.undecided),
    costsALife && advice.costsALife,
  ].filter((line) => line !== false);
}

/** The link and the ways to pass it on. It is written at once, but held back until the check ends. */
export function ShareOptions({ offered, check }: { offered: Shared; check: ShareCheck }) {
  const t = useMessages();
  const [withRun, setWithRun] = useState(true);
  const [waits, setWaits] = useState(true);
  const [showsMore, setShowsMore] = useState(false);
  const isSigned = withRun && hasRuns(offered);
  const nickname = useSettings((settings) => settings.nickname);
  const shared = useMemo(
    () => (isSigned ? signed(offered, nickname) : withoutRuns(offered)),
    [offered, isSigned, nickname],
  );
  const { result: code, progress } = useWork(writingCode, shared);
  const isHeld = waits && check.pending > 0;
  const link = code && !isHeld ? `${siteAddress()}#m=${code}` : undefined;
  const { copied, copy } = useCopier(link, check.pending + check.undecided.length === 0);
  const drafts = draftsIn(offered);
  const isPack = offered.kind === 'pack';
  // Results are handed in as a link, so their page is one step further in, if the link can travel.
  const isPageUnderMore = isPack && hasRuns(offered) && !isLocal(new URL(siteAddress()));
  // A page has no editor to open a broken maze in.
  const hasPage = useMemo(
    () => offered.kind !== 'maze' || validate(offered.draft).level !== undefined,
    [offered],
  );
  const savePage = hasPage && <SavePage shared={shared} code={isHeld ? undefined : code} />;
  const name = nameOf(offered);
  const advice = [
    ...doubtsOf(t, check, isPack),
    ...(link ? adviceOn(link, hasPage).map((reason) => t.share.advice[reason]) : []),
  ];

  return (
    <Dialog title={name || (isPack ? t.share.yourPack : t.share.yourMaze)}>
      <div className="share stack">
        <div className="share-pictures">
          <figure>
            <Thumbnail draft={drafts[0]} />
            {isPack && <figcaption className="hint">{t.share.firstOf(drafts.length)}</figcaption>}
          </figure>
          {link ? link.length <= QR_LIMIT && <QrCode text={link} /> : <span className="qr" />}
        </div>
        <div className="stack">
          {isSigned && <NicknameField shared={offered} />}
          <LinkRow
            link={link}
            isHeld={isHeld}
            name={name}
            onCopy={() => link && copy('link', link)}
          />
          {check.pending > 0 && (
            <p className="finding share-checking" role={waits ? undefined : 'alert'}>
              <LoaderCircle />
              <span>{isPack ? t.share.checkingPack(check.pending) : t.share.checkingMaze}</span>
              {waits && (
                <button className="small" onClick={() => setWaits(false)}>
                  {t.share.skipCheck}
                </button>
              )}
            </p>
          )}
          <div className="share-status">
            <CopyStatus copied={copied} />
            {progress !== undefined && (
              <progress value={progress} aria-label={t.share.writingProgress} />
            )}
          </div>
          <Uncopied copied={copied} />
          {advice.map((line) => (
            <p key={line} className="finding unsure">
              <TriangleAlert /> <span>{line}</span>
            </p>
          ))}
          {!isPageUnderMore && savePage}
          <details onToggle={({ currentTarget }) => setShowsMore(currentTarget.open)}>
            <summary>{t.share.more}</summary>
            {showsMore && (
              <fieldset className="stack" disabled={isHeld}>
                {hasRuns(offered) && (
                  <Switch
                    label={isPack ? t.share.includeRuns : t.share.includeRun}
                    checked={withRun}
                    onChange={setWithRun}
                  />
                )}
                {isPageUnderMore && savePage}
                <OtherForms shared={shared} code={code} link={link} copy={copy} />
              </fieldset>
            )}
          </details>
        </div>
      </div>
    </Dialog>
  );
}
