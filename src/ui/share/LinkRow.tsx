import { Check, Copy, Send } from 'lucide-react';
import { useMessages } from '../language/messages';
import type { Copied } from './useCopier';

/** Laying out a longer text holds the page up. */
const LONGEST_SHOWN = 100_000;

interface RowProps {
  readonly link: string | undefined;
  /** Whether it waits for a verdict, and not for being written. */
  readonly isHeld?: boolean;
  readonly name: string;
  readonly onCopy: () => void;
}

export function LinkRow({ link, isHeld, name, onCopy }: RowProps) {
  const t = useMessages();
  const canSend = 'share' in navigator;
  const sendsFirst = canSend && matchMedia('(pointer: coarse)').matches;
  const send = canSend && (
    <button
      className={sendsFirst ? 'primary' : undefined}
      data-first={sendsFirst || undefined}
      aria-disabled={!link}
      // Closing the system's sheet rejects too, and Copy is beside this.
      onClick={() =>
        link && void navigator.share({ title: name, url: link }).catch(() => undefined)
      }
    >
      <Send /> {t.share.send}
    </button>
  );
  return (
    <div className="row share-link">
      {link && link.length <= LONGEST_SHOWN ? (
        <input
          aria-label={t.share.link}
          readOnly
          value={link}
          onFocus={(event) => event.target.select()}
        />
      ) : (
        <p className="hint">
          {link ? t.share.tooLongToShow : isHeld ? t.share.held : t.share.writing}
        </p>
      )}
      {sendsFirst && send}
      <button
        className={sendsFirst ? undefined : 'primary'}
        data-first
        aria-disabled={!link}
        onClick={onCopy}
      >
        <Copy /> {t.share.copy}
      </button>
      {!sendsFirst && send}
    </div>
  );
}

export function CopyStatus({ copied }: { copied: Copied | undefined }) {
  const t = useMessages();
  return (
    <p role="status" className={copied?.refused ? 'finding unsure' : 'finding good'}>
      {copied && !copied.refused && (
        <>
          <Check /> {t.share.copied[copied.what]}
        </>
      )}
      {copied?.refused &&
        (copied.text.length > LONGEST_SHOWN ? t.share.downloadInstead : t.share.copyByHand)}
    </p>
  );
}

/** What the browser would not copy, for selecting by hand. */
export function Uncopied({ copied }: { copied: Copied | undefined }) {
  const t = useMessages();
  if (!copied?.refused || copied.text.length > LONGEST_SHOWN) return null;
  return (
    <textarea
      aria-label={t.share.toCopy}
      readOnly
      rows={4}
      value={copied.text}
      onFocus={(event) => event.target.select()}
    />
  );
}
