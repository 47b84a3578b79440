import { TriangleAlert } from 'lucide-react';

interface Props {
  readonly bestSaved: boolean;
  readonly progressSaved: boolean;
}

/** Says so when the screen shows something that a reload would lose. */
export function UnsavedNote({ bestSaved, progressSaved }: Props) {
  if (bestSaved && progressSaved) return null;
  return (
    <p className="finding unsure" role="alert">
      <TriangleAlert />
      <span>
        {progressSaved
          ? 'Your best result could not be saved.'
          : bestSaved
            ? 'Your progress could not be saved.'
            : 'Your best result and progress could not be saved.'}{' '}
        This browser’s storage is full or blocked.
      </span>
    </p>
  );
}
