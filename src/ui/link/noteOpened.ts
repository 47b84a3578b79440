import { describeProblem } from '../../messages/describe';
import { inSlices } from '../analysis/inSlices';
import { messages } from '../language/messages';
import { isEmbedded } from '../navigation/addresses';
import { notePlayed } from '../storage/played';
import { toast } from '../widgets/toasts';
import type { OpenedLink } from './quickReader';

/** Tells what the reader had to assume, and adds the link to Played and its runs to scoreboards. */
export function noteOpened(opened: OpenedLink): void {
  for (const notice of opened.notices) toast(describeProblem(messages(), notice));
  notePlayed(opened.shared, opened.fragment);
  if (isEmbedded || !(opened.end ?? opened.ends)) return;
  // The maze can be played without its scoreboard, and the next opening adds the run.
  import('../friends/noteRuns').then(
    ({ notingRuns }) => inSlices(notingRuns(opened)),
    () => undefined,
  );
}
