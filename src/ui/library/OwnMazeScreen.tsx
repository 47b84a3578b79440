import { useMemo } from 'react';
import { validate } from '../../game/level/levelMap';
import { startingAt } from '../../game/level/startingAt';
import { describeProblem } from '../../messages/describe';
import { useMessages } from '../language/messages';
import { editFragment } from '../navigation/addresses';
import { navigate } from '../navigation/route';
import { PlayScreen } from '../play/PlayScreen';
import { useLastTest } from '../play/playtest';
import { Notice } from '../shell/Notice';
import { MissingMaze } from './MissingMaze';
import { useStoredMaze } from './useStoredMaze';

/** Plays a maze from the library. `from` is a cell to start on. */
export default function OwnMazeScreen({ id, from }: { id: string; from?: string }) {
  const t = useMessages();
  const stored = useStoredMaze(id);
  const cell = /^\d+$/.test(from ?? '') ? Number(from) : undefined;
  const validation = useMemo(
    () => stored && validate(cell === undefined ? stored.draft : startingAt(stored.draft, cell)),
    [stored, cell],
  );
  if (stored === undefined) return null;
  if (!stored || !validation) return <MissingMaze />;
  const { level, problems } = validation;
  const backToEditor = () => navigate(editFragment(id));
  if (!level) {
    return (
      <Notice title={t.library.ownMaze.unplayable}>
        <p>{describeProblem(t, problems[0])}</p>
        <button className="primary" onClick={backToEditor}>
          {t.library.ownMaze.edit}
        </button>
      </Notice>
    );
  }
  return (
    <PlayScreen
      level={level}
      kicker={cell === undefined ? undefined : t.library.ownMaze.testingFromCell}
      practice={cell !== undefined}
      shares={{ kind: 'maze', draft: stored.draft }}
      backToEditor={backToEditor}
      onLeave={({ run: { moves } }) => {
        if (moves) useLastTest.setState({ id, level, moves });
      }}
    />
  );
}
