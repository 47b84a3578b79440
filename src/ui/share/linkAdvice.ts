/** Discord, the strictest of the common chat apps, stops at 2,000 characters a message. */
const CHAT_LIMIT = 2000;
/** A denser code than this is hard to scan from a screen. */
export const QR_LIMIT = 1000;

const isLocalAddress = ({ hostname, protocol }: URL): boolean =>
  protocol === 'file:' || /^(127(\.\d+){3}|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(hostname);

/** Why a link may not arrive, and what will. */
export function adviceOn(link: string): string[] {
  const advice: string[] = [];
  if (isLocalAddress(new URL(link))) {
    advice.push(
      'This link works on this computer only. Send the code or the file instead: either can be pasted or dropped into any Mazemunch.',
    );
  }
  if (link.length > CHAT_LIMIT)
    advice.push(
      'This link is too long for many chat apps, and for a QR code. Send the file instead.',
    );
  else if (link.length > QR_LIMIT)
    advice.push('This link is too long for a QR code. Copy it, or send the file.');
  return advice;
}
