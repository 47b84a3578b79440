import type { ReactNode } from 'react';
import type { Draft } from '../../game/level/draft';
import type { Problem } from '../../game/level/problem';
import { describeProblem } from '../../messages/describe';
import { useMessages } from '../language/messages';
import { isEmbedded } from '../navigation/addresses';
import { Notice } from '../shell/Notice';
import { editNew } from '../storage/editNew';

interface Props {
  readonly stage: number;
  readonly draft: Draft;
  readonly problem: Problem;
  /** The way to the pack's other mazes. */
  readonly children: ReactNode;
}

export default function UnplayableStage({ stage, draft, problem, children }: Props) {
  const t = useMessages();
  const words = t.friends.pack;
  return (
    <Notice title={words.unplayable(stage + 1)}>
      <p>{describeProblem(t, problem)}</p>
      {children}
      {!isEmbedded && <button onClick={() => editNew(draft)}>{words.edit}</button>}
    </Notice>
  );
}
