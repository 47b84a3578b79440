/** Shows a message with the words that it marks with <b> in bold. Not for users' text. */
export function Emphasised({ text }: { text: string }) {
  const parts = text.split(/<\/?b>/);
  return <span>{parts.map((part, at) => (at % 2 ? <b key={at}>{part}</b> : part))}</span>;
}
