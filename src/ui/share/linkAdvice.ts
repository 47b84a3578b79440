import { isLocal } from '../navigation/linkAddress';

/** Discord, the strictest of the common chat apps, stops at 2,000 characters a message. */
const CHAT_LIMIT = 2000;
/** A denser code than this is hard to scan from a screen. */
export const QR_LIMIT = 1000;

type Advice = 'local' | 'localWithNoPage' | 'tooLongForChat' | 'tooLongForQr';

/** Why a link may not arrive. */
export function adviceOn(link: string, hasPage = true): Advice[] {
  const advice: Advice[] = [];
  if (isLocal(new URL(link))) advice.push(hasPage ? 'local' : 'localWithNoPage');
  if (link.length > CHAT_LIMIT) advice.push('tooLongForChat');
  else if (link.length > QR_LIMIT) advice.push('tooLongForQr');
  return advice;
}
