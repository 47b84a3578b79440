import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { shifted, wholeOf } from '../../game/geometry';
import { LIMITS } from '../../game/level/limits';
import { counted } from '../../messages/en/grammar';
import { NumberField } from '../../ui/widgets/fields';
import { tilesOutside } from '../edits/losses';
import { anchoredBounds } from '../edits/resize';
import type { EditorStore } from '../state/editorStore';
import { focusSurface } from '../surface/focus';

const ANCHORS = ['Top', 'Middle', 'Bottom'].flatMap((row, y) =>
  ['left', 'centre', 'right'].map((column, x) => ({
    label: `${row} ${column}`,
    at: [x / 2, y / 2],
  })),
);

export function SizePanel({ store }: { store: EditorStore }) {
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
  const effects = [
    cut > 0 && `${counted(cut, 'tile')}, shown in red, will be cut off. Undo brings them back.`,
    returning > 0 && `${counted(returning, 'tile')} cut off earlier will come back.`,
  ];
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
      <NumberField
        label="Width"
        value={width}
        min={1}
        max={LIMITS.side}
        onChange={(value) => preview(value, height)}
      />
      <NumberField
        label="Height"
        value={height}
        min={1}
        max={LIMITS.side}
        onChange={(value) => preview(width, value)}
      />
      <div className="field">
        <span>Keep in place</span>
        <div className="anchors" role="radiogroup" aria-label="Anchor">
          {ANCHORS.map((option) => (
            <label key={option.label} className="choice" title={option.label}>
              <input
                type="radio"
                name="anchor"
                aria-label={option.label}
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
      <button className="outlined" disabled={unchanged}>
        Resize
      </button>
      <p className="hint" role="status">
        {effects.filter(Boolean).join(' ') ||
          'You can also drag the handle on each edge of the maze.'}
      </p>
    </form>
  );
}
