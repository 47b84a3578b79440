import { useEffect } from 'react';
import { earlyMessages, withMessages } from './ui/language/earlyMessages';
import { LinkScreen } from './ui/link/LinkScreen';
import type { LinkReader } from './ui/link/quickReader';
import { useRoute } from './ui/navigation/route';
import { reloadWithUpdate } from './ui/navigation/updates';
import { useExtras } from './ui/play/useExtras';
import { Boundary } from './ui/shell/Boundary';
import { onDemand } from './ui/shell/onDemand';
import { useDialog } from './ui/widgets/dialogs';
import { MessageArea } from './ui/widgets/MessageArea';
import { toast, withdrawOffers } from './ui/widgets/toasts';

let started: Promise<typeof import('./site')> | undefined;

const loadSite = () =>
  (started ??= withMessages(import('./site')).then(
    (site) => {
      withdrawOffers('site');
      site.startSite();
      return site;
    },
    (cause: unknown) => {
      // The connection may be back for whatever needs the site next.
      started = undefined;
      throw cause;
    },
  ));

const Screen = onDemand(async () => ({ default: (await loadSite()).Screen }));
const UnsavedMaze = onDemand(async () => ({ default: (await loadSite()).UnsavedMaze }));
const OpenDialog = onDemand(async () => ({ default: (await loadSite()).OpenDialog }));

/** The game goes on without the rest of the site, so it is not reloaded unasked. */
function offerReload(): void {
  const { broken, reload } = earlyMessages().shell;
  withdrawOffers('site');
  toast(broken.notLoaded, { label: reload, about: 'site', run: reloadWithUpdate });
}

function goOnWithoutSite(): void {
  offerReload();
  useExtras.setState({
    showTheWay(_store, _unwinnable, onDone) {
      onDone();
      offerReload();
      return onDone;
    },
  });
}

/** The link that opened the page, which is shown before the rest of the site has come. */
interface FirstLinkProps {
  readonly fragment: string;
  readonly read: LinkReader;
}

function FirstLink(props: FirstLinkProps) {
  useEffect(() => void loadSite().catch(goOnWithoutSite), []);
  return <LinkScreen {...props} Unplayable={UnsavedMaze} />;
}

export function App({ link }: { link?: FirstLinkProps }) {
  const { fragment, visit } = useRoute();
  const { dialog, count } = useDialog();
  return (
    <>
      <Boundary key={visit}>
        {link?.fragment === fragment ? <FirstLink {...link} /> : <Screen fragment={fragment} />}
      </Boundary>
      <Boundary key={`dialog ${count} ${!dialog}`} inDialog>
        {dialog && <OpenDialog {...dialog} />}
      </Boundary>
      <MessageArea />
    </>
  );
}
