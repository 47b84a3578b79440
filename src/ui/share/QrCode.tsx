import { X } from 'lucide-react';
import { useState, type KeyboardEvent } from 'react';
import { encode } from 'uqr';
import { useMessages } from '../language/messages';

/** A press makes it fill the window, for a class to scan from a projector. */
export function QrCode({ text }: { text: string }) {
  const t = useMessages();
  const [isLarge, setLarge] = useState(false);
  const { data, size } = encode(text, { border: 3 });
  const path = data
    .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');

  /** Esc takes away only what is on top, and Tab must not lead to controls that are covered. */
  function shrinkOnKey(event: KeyboardEvent) {
    if (event.key === 'Escape') event.preventDefault();
    if (event.key === 'Escape' || event.key === 'Tab') setLarge(false);
  }
  return (
    <button
      className="qr"
      title={isLarge ? undefined : t.share.enlargeQr}
      aria-label={t.share.enlargeQr}
      aria-pressed={isLarge}
      data-once
      onKeyDown={isLarge ? shrinkOnKey : undefined}
      onClick={({ currentTarget }) => {
        // Safari gives a clicked button no focus.
        currentTarget.focus();
        setLarge(!isLarge);
      }}
    >
      <svg
        viewBox={`0 0 ${size} ${size}`}
        role="img"
        aria-label={t.share.qrCode}
        shapeRendering="crispEdges"
      >
        <rect width={size} height={size} fill="#fff" />
        <path d={path} />
      </svg>
      {isLarge && <X />}
    </button>
  );
}
