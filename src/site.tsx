/**
 * All of the site that a link's ready screen can do without. It is fetched straight after that
 * screen shows, and beside the entry script for any other address.
 */
import type { ComponentType } from 'react';
import type { Draft } from './game/level/draft';
import { acceptDropAndPaste } from './ui/import/dropAndPaste';
import { LinkScreen } from './ui/link/LinkScreen';
import { mendedAddress } from './ui/link/mendedAddress';
import { readingAnyLink } from './ui/link/readingAnyLink';
import { isEmbedded } from './ui/navigation/addresses';
import { workOffline } from './ui/navigation/offline';
import { startExtras } from './ui/play/extras';
import { onDemand } from './ui/shell/onDemand';
import type { DialogData, DialogName } from './ui/widgets/dialogs';

const HomeScreen = onDemand(() => import('./ui/home/HomeScreen'));
const CampaignScreen = onDemand(() => import('./ui/campaign/CampaignScreen'));
const DailyScreen = onDemand(() => import('./ui/daily/DailyScreen'));
const EndlessScreen = onDemand(() => import('./ui/endless/EndlessScreen'));
const EditorScreen = onDemand(() => import('./editor/EditorScreen'));
const LibraryScreen = onDemand(() => import('./ui/library/LibraryScreen'));
const PlayedScreen = onDemand(() => import('./ui/library/PlayedScreen'));
const OwnMazeScreen = onDemand(() => import('./ui/library/OwnMazeScreen'));
const ResultsScreen = onDemand(() => import('./ui/friends/results/ResultsScreen'));

const DIALOGS: { [Name in DialogName]: ComponentType<DialogData[Name]> } = {
  settings: onDemand(() => import('./ui/settings/SettingsDialog')),
  help: onDemand(() => import('./editor/panels/HelpDialog')),
  newMaze: onDemand(() => import('./ui/library/newMaze/NewMazeDialog')),
  paste: onDemand(() => import('./ui/import/PasteDialog')),
  share: onDemand(() => import('./ui/share/ShareDialog')),
  import: onDemand(() => import('./ui/import/ImportDialog')),
  scoreboard: onDemand(() => import('./ui/friends/ScoreboardDialog')),
  pack: onDemand(() => import('./ui/library/PackDialog')),
};

/** The second is what Facebook adds to an address with no fragment. */
const NO_ROUTE = ['', '#_=_'];

const strayLink = NO_ROUTE.includes(location.hash) && mendedAddress(location);
if (strayLink) location.replace(strayLink);

export function startSite(): void {
  startExtras();
  workOffline();
  if (!isEmbedded) acceptDropAndPaste();
}

export const UnsavedMaze = ({ draft }: { draft: Draft }) => <EditorScreen unsaved={draft} />;

export function Screen({ fragment }: { fragment: string }) {
  // Trackers add their own parameters to any address.
  const [route] = fragment.split(/[?&]/, 1);
  if (NO_ROUTE.includes(route)) return strayLink ? null : <HomeScreen />;
  const [screen, id, detail] = isEmbedded ? [] : route.split('/');
  if (screen === '#campaign') return <CampaignScreen id={id} mazeId={detail} />;
  if (screen === '#edit' && id) return <EditorScreen id={id} />;
  if (screen === '#play' && id) return <OwnMazeScreen id={id} from={detail} />;
  if (screen === '#library' && id === 'played') return <PlayedScreen />;
  if (screen === '#library') return <LibraryScreen inBin={id === 'bin'} />;
  if (screen === '#results') return <ResultsScreen />;
  if (screen === '#daily') return <DailyScreen date={id} kind={detail} />;
  if (screen === '#endless') return <EndlessScreen />;
  return <LinkScreen fragment={fragment} read={readingAnyLink} Unplayable={UnsavedMaze} />;
}

export function OpenDialog({ name, data }: { name: DialogName; data: object }) {
  const Dialog = DIALOGS[name] as ComponentType<object>;
  return <Dialog {...data} />;
}
