import type { Draft } from '../../../game/level/draft';
import { Thumbnail } from '../../board/Thumbnail';
import { editNew } from '../../storage/editNew';

interface Props {
  readonly label: string;
  readonly about: string;
  /** Absent while it is being made, or if it cannot be. */
  readonly draft: Draft | undefined;
  readonly first?: boolean;
}

/** A picture of a maze to start from, which opens it in the editor. */
export function StartButton({ label, about, draft, first }: Props) {
  return (
    <button
      className="template"
      data-first={first || undefined}
      disabled={!draft}
      onClick={() => draft && editNew(draft)}
    >
      {draft ? <Thumbnail draft={draft} across={140} /> : <span className="thumbnail" />}
      <b>{label}</b>
      <span className="hint">{about}</span>
    </button>
  );
}
