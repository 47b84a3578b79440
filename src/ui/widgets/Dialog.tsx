import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useEarlyMessages } from '../language/earlyMessages';
import { closeDialog } from './dialogs';
import { IconButton } from './IconButton';
import { fitsPixelFace } from './pixelFace';

export function Dialog({
  title,
  wide,
  children,
}: {
  title: string;
  wide?: boolean;
  children: ReactNode;
}) {
  const t = useEarlyMessages();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[data-first]')?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={wide ? 'wide' : undefined}
      aria-labelledby={titleId}
      // The close event comes late: a key pressed just after Esc would find the game still covered.
      onCancel={closeDialog}
      onClose={closeDialog}
      onPointerDown={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        closeDialog();
      }}
    >
      <div className="dialog-head">
        <h2 id={titleId} data-plain-title={fitsPixelFace(title) ? undefined : ''}>
          {title}
        </h2>
        <IconButton icon={X} label={t.shell.close} onClick={closeDialog} />
      </div>
      <div className="dialog-body">{children}</div>
    </dialog>
  );
}
