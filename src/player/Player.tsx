import { LinkScreen } from '../ui/link/LinkScreen';
import { readingAnyLink } from '../ui/link/readingAnyLink';
import SettingsDialog from '../ui/settings/SettingsDialog';
import { Boundary } from '../ui/shell/Boundary';
import { useDialog, type DialogData } from '../ui/widgets/dialogs';
import { MessageArea } from '../ui/widgets/MessageArea';
import { SendRunDialog } from './SendRunDialog';

/** All of a saved page: the screen of one link, and the two dialogs that it can open. */
export function Player({ fragment }: { fragment: string }) {
  const { dialog, count } = useDialog();
  return (
    <>
      <Boundary>
        <LinkScreen fragment={fragment} read={readingAnyLink} Unplayable={() => null} />
      </Boundary>
      <Boundary key={`${count} ${!dialog}`} inDialog>
        {dialog?.name === 'settings' && <SettingsDialog />}
        {dialog?.name === 'share' && <SendRunDialog {...(dialog.data as DialogData['share'])} />}
      </Boundary>
      <MessageArea />
    </>
  );
}
