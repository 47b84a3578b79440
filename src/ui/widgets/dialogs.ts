import type { ReactNode } from 'react';
import { create } from 'zustand';

interface Shown {
  readonly dialog?: ReactNode;
  /** Tells one dialog from the next of the same kind. */
  readonly count: number;
}

export const useDialog = create<Shown>(() => ({ count: 0 }));

let opener: Element | null = null;

/** Shows one dialog, in place of any other. */
export function openDialog(dialog: ReactNode): void {
  if (!useDialog.getState().dialog) opener = document.activeElement;
  useDialog.setState(({ count }) => ({ dialog, count: count + 1 }));
}

export function closeDialog(): void {
  if (!useDialog.getState().dialog) return;
  document.querySelector('dialog')?.close();
  useDialog.setState({ dialog: undefined });
  if (opener instanceof HTMLElement) opener.focus();
  opener = null;
}
