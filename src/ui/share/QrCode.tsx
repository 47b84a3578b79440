import { useState } from 'react';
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
  return (
    <button
      className="qr"
      title={t.share.enlargeQr}
      aria-label={t.share.enlargeQr}
      aria-pressed={isLarge}
      onClick={() => setLarge(!isLarge)}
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
    </button>
  );
}
