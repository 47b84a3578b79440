import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { wholeOf } from '../../game/geometry';
import { LIMITS } from '../../game/level/limits';
import { shifted } from '../../game/regions';
import { useMessages } from '../../ui/language/messages';
import { NumberField } from '../../ui/widgets/fields';
import { focusSurface } from '../commands/focus';
import { tilesOutside } from '../edits/losses';
import { anchoredBounds } from '../edits/resize';
import type { EditorStore } from '../state/editorStore';

const ANCHORS = (
  [
    ['topLeft', 'top', 'topRight'],
    ['left', 'centre', 'right'],
    ['bottomLeft', 'bottom', 'bottomRight'],
  ] as const
).flatMap((row, y) => row.map((id, x) => ({ id, at: [x / 2, y / 2] })));

export function SizePanel({ store }: { store: EditorStore }) {
  const t = useMessages();
  const words = t.editor.size;
  const draft = useStore(store, (state) => state.draft);
  const resizing = useStore(store, (state) => state.resizing);
  const { bounds, result } = resizing ?? { bounds: wholeOf(draft), result: draft };
  const [anchor, setAnchor] = useState(ANCHORS[0]);
  const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  const unchanged = width === draft.width && height === draft.height;
  const preview = (across: number, down: number, { at } = anchor) =>
    store.getState().previewResize(anchoredBounds(draft, across, down, at), 'numbers');
  const cut = resizing ? tilesOutside(draft, bounds) : 0;
  const returning = resizing
    ? tilesOutside(result, shifted(wholeOf(draft), -bounds.left, -bounds.top))
    : 0;
  const effects = t.game.sentences([
    cut > 0 && words.willCut(cut),
    returning > 0 && words.willReturn(returning),
  ]);
  useEffect(() => store.getState().abandon, [store]);

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        store.getState().resizeTo(bounds);
        focusSurface();
      }}
    >
      <div className="dimensions">
        <NumberField
          label={words.width}
          value={width}
          min={1}
          max={LIMITS.side}
          onChange={(value) => preview(value, height)}
        />
        <NumberField
          label={words.height}
          value={height}
          min={1}
          max={LIMITS.side}
          onChange={(value) => preview(width, value)}
        />
        <button className="outlined" disabled={unchanged}>
          {words.resize}
        </button>
      </div>
      <p className="hint" role="status">
        {effects || words.handles}
      </p>
      <div className="field">
        <span>{words.keepInPlace}</span>
        <div className="anchors" role="radiogroup" aria-label={words.anchor}>
          {ANCHORS.map((option) => (
            <label key={option.id} className="choice" title={words.anchors[option.id]}>
              <input
                type="radio"
                name="anchor"
                aria-label={words.anchors[option.id]}
                checked={option === anchor}
                onChange={() => {
                  setAnchor(option);
                  if (!unchanged) preview(width, height, option);
                }}
              />
            </label>
          ))}
        </div>
      </div>
    </form>
  );
}
