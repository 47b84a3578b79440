import { createStore, type StateCreator, type StoreApi } from 'zustand';
import type { Draft } from '../../game/level/draft';
import { draftSlice, type DraftSlice } from './draftSlice';
import { insightSlice, type InsightSlice } from './insightSlice';
import { remarkSlice, type RemarkSlice } from './remarkSlice';
import { resizeSlice, type ResizeSlice } from './resizeSlice';
import { strokeSlice, type StrokeSlice } from './strokeSlice';
import { textSlice, type TextSlice } from './textSlice';
import { toolSlice, type ToolSlice } from './toolSlice';
import { viewSlice, type ViewSlice } from './viewSlice';

export type EditorState = DraftSlice &
  ToolSlice &
  StrokeSlice &
  ResizeSlice &
  TextSlice &
  ViewSlice &
  InsightSlice &
  RemarkSlice;
export type EditorStore = StoreApi<EditorState>;
export type Slice<Part> = StateCreator<EditorState, [], [], Part>;

/** One maze in the editor. Only the actions of its slices change it. */
export const createEditorStore = (first: Draft): EditorStore =>
  createStore<EditorState>((...store) => ({
    ...draftSlice(first)(...store),
    ...toolSlice(first)(...store),
    ...strokeSlice(...store),
    ...resizeSlice(...store),
    ...textSlice(...store),
    ...viewSlice(first)(...store),
    ...insightSlice(...store),
    ...remarkSlice(...store),
  }));
