import { findingLinks, type FoundLink } from '../../game/link/allLinks';
import { isLibraryFile } from '../../game/link/libraryFile';
import { savedPageFragment } from '../../game/link/savedPage';
import { inSlices } from '../analysis/inSlices';
import { collectLinks, hasRun } from '../friends/collectLinks';
import { messages } from '../language/messages';
import { navigate } from '../navigation/route';
import { openDialog } from '../widgets/dialogs';
import { toast } from '../widgets/toasts';

/** A library file or a saved page holds links too, but they are its own. */
export const linksIn = async (text: string): Promise<FoundLink[]> =>
  isLibraryFile(text) || savedPageFragment(text) ? [] : inSlices(findingLinks(text));

/** Opens pasted or dropped text. Several links are all added: runs to the results, mazes to the library. */
export async function takeText(text: string): Promise<void> {
  const links = await linksIn(text);
  if (links.length < 2) return openDialog('import', { incoming: [text] });
  if (links.some(hasRun)) {
    const said = await collectLinks(links);
    navigate('#results');
    toast(said);
    return;
  }
  const { linkCalled } = messages().friends;
  openDialog('import', {
    incoming: links.map(({ fragment, line }) => new File([fragment], linkCalled(line))),
  });
}
