import { useMemo } from 'react';
import { nameOf } from '../game/link/nameOf';
import { writingCode } from '../game/link/writeCode';
import { useWork } from '../ui/analysis/useWork';
import { useMessages } from '../ui/language/messages';
import { siteAddress } from '../ui/navigation/addresses';
import { CopyStatus, LinkRow, Uncopied } from '../ui/share/LinkRow';
import { NicknameField } from '../ui/share/NicknameField';
import { hasRuns, signed } from '../ui/share/runs';
import { useCopier } from '../ui/share/useCopier';
import { useSettings } from '../ui/storage/settings';
import { Dialog } from '../ui/widgets/Dialog';
import type { DialogData } from '../ui/widgets/dialogs';
import '../ui/share/share.css';

/** Share, cut down to the link. It follows a win, so there is nothing to ask the prover. */
export function SendRunDialog({ shared }: DialogData['share']) {
  const t = useMessages();
  const nickname = useSettings((settings) => settings.nickname);
  const sent = useMemo(() => signed(shared, nickname), [shared, nickname]);
  const { result: code } = useWork(writingCode, sent);
  const link = code && `${siteAddress()}#m=${code}`;
  const { copied, copy } = useCopier(link, true);
  const name = nameOf(shared);
  return (
    <Dialog title={name || t.share.challenge}>
      <div className="stack">
        {hasRuns(shared) && <NicknameField shared={shared} />}
        <LinkRow link={link} name={name} onCopy={() => link && copy('link', link)} />
        <div className="share-status">
          <CopyStatus copied={copied} />
        </div>
        <Uncopied copied={copied} />
      </div>
    </Dialog>
  );
}
