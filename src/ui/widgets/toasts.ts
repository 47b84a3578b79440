import { create } from 'zustand';

export interface Toast {
  readonly id: number;
  readonly text: string;
  readonly action?: {
    readonly label: string;
    /** What it would act on, so that the offer can be withdrawn. */
    readonly about?: string;
    run(): void;
  };
}

export const useToasts = create<{ toasts: Toast[]; spoken: string; lastId: number }>(() => ({
  toasts: [],
  spoken: '',
  lastId: 0,
}));

const MOST_TOASTS = 3;

export const dismiss = (id: number): void =>
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown.id !== id) }));

export const withdrawOffers = (about: string): void =>
  useToasts.setState(({ toasts }) => ({
    toasts: toasts.filter(({ action }) => action?.about !== about),
  }));

/** A plain message belongs to the screen and language that showed it; an offer of undo still applies. */
export const dismissPlainToasts = (): void =>
  useToasts.setState(({ toasts }) => ({
    toasts: toasts.filter(({ action }) => action),
    spoken: '',
  }));

/** Shows a message for a while; for longer if it offers something to do. Gives its id. */
export function toast(text: string, action?: Toast['action']): number {
  const id = useToasts.getState().lastId + 1;
  useToasts.setState(({ toasts }) => ({
    lastId: id,
    toasts: [
      ...toasts.filter((shown) => shown.text !== text || shown.action),
      { id, text, action },
    ].slice(-MOST_TOASTS),
  }));
  setTimeout(dismiss, action ? 15_000 : 2500 + 40 * text.length, id);
  return id;
}

/** Tells screen readers alone. A repeat differs by a space, or it would not be read again. */
export const announce = (text: string): void =>
  useToasts.setState(({ spoken }) => ({ spoken: spoken === text ? `${text}\u00a0` : text }));
