import { Check, MessageSquareText } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { useMessages } from '../language/messages';
import { copyText } from '../widgets/clipboard';
import { announce } from '../widgets/toasts';
import { resultText } from './resultText';
import { useDailyRecords } from './useDailyRecords';

/** A computer's share sheet seldom reaches a chat, so there it is copied. */
const hasShareSheet = () => 'share' in navigator && matchMedia('(pointer: coarse)').matches;

/** False if the sheet refuses. Closing it is no refusal, and nor is the second half of a double tap. */
const sendBySheet = (text: string) =>
  navigator.share({ text }).then(
    () => true,
    ({ name }: Error) => name === 'AbortError' || name === 'InvalidStateError',
  );

/** Sends or copies a day's result. If the browser refuses, the text is shown for copying by hand. */
export function ShareResult({ date, ...button }: { date: string } & ComponentProps<'button'>) {
  const t = useMessages();
  const records = useDailyRecords();
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  async function share() {
    const text = resultText(t, records, date);
    if (hasShareSheet() && (await sendBySheet(text))) return;
    const copied = await copyText(text);
    setOutcome(copied ? 'copied' : 'refused');
    if (copied) announce(t.daily.copied);
  }
  return (
    <>
      <button
        {...button}
        onClick={() => void share()}
        onBlur={() => outcome === 'copied' && setOutcome(undefined)}
      >
        {outcome === 'copied' ? <Check /> : <MessageSquareText />}
        {outcome === 'copied' ? t.daily.copied : t.daily.share}
      </button>
      {outcome === 'refused' && (
        <textarea
          className="daily-text"
          aria-label={t.daily.copyByHand}
          rows={5}
          readOnly
          autoFocus
          value={resultText(t, records, date)}
          onFocus={({ target }) => target.select()}
        />
      )}
    </>
  );
}
