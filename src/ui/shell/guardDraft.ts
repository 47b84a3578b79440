import type { Draft } from '../../game/level/draft';
import { downloadDraft } from '../storage/download';
import { useRescue } from './Boundary';

/** Says which draft to offer if a screen crashes. */
export function guardDraft(getDraft: () => Draft): void {
  useRescue.setState({ download: () => downloadDraft(getDraft()) });
}
