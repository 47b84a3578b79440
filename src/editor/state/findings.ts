import { searches, type Findings } from '../../ui/analysis/searches';
import { isPreviewing } from './draftSlice';
import type { EditorState, EditorStore } from './editorStore';

const NOTHING: Findings = {};

/** What the prover has found out about exactly this draft; never about an earlier one. */
export const findingsOf = ({ found, level }: EditorState): Findings =>
  found && found.level === level ? found.findings : NOTHING;

/** Nothing is known yet of a maze under the brush, just as when the stroke has ended. */
export const shownFindings = (state: EditorState): Findings =>
  isPreviewing(state) ? NOTHING : findingsOf(state);

/**
 * Has each finished edit analysed, so a stroke never waits for the prover. Its news goes into the
 * store, so that only what shows it is rendered. Returns a function that stops.
 */
export function followProver(store: EditorStore): () => void {
  let stops: (() => void)[] = [];
  const leave = () => stops.splice(0).forEach((stop) => stop());
  function follow({ level, hearFindings }: EditorState) {
    leave();
    if (!level) return;
    const search = searches.of(level);
    const hear = (findings: Findings) => hearFindings(level, findings);
    stops = [searches.show(search, level), search.findings.subscribe(hear)];
    const known = search.findings.getState();
    if (Object.keys(known).length > 0) hear(known);
  }
  follow(store.getState());
  const stop = store.subscribe((now, before) => now.level !== before.level && follow(now));
  return () => {
    stop();
    leave();
  };
}

export function searchHarder({ level }: EditorState): void {
  if (level) searches.of(level).startHarder(level);
}
