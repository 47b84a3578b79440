import type { EditorStore } from '../state/editorStore';
import type { Insights } from '../surface/marks';

export function InsightBars(_: { store: EditorStore; insights: Insights }) {
  return null;
}
