import { TriangleAlert } from 'lucide-react';
import { useMessages } from '../language/messages';

interface Props {
  readonly bestSaved: boolean;
  readonly progressSaved: boolean;
}

/** Says so when the screen shows something that a reload would lose. */
export function UnsavedNote({ bestSaved, progressSaved }: Props) {
  const t = useMessages();
  if (bestSaved && progressSaved) return null;
  const { unsaved } = t.play;
  const what = progressSaved ? 'best' : bestSaved ? 'progress' : 'both';
  return (
    <p className="finding unsure" role="alert">
      <TriangleAlert />
      <span>{t.game.sentences([unsaved[what], unsaved.why])}</span>
    </p>
  );
}
