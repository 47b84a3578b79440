import { Flag, TriangleAlert, Video, X } from 'lucide-react';
import { useState } from 'react';
import { writingCode } from '../../game/link/writeCode';
import type { Entry } from '../../game/results/scoreboard';
import { isolated } from '../../messages/isolated';
import { inSlices } from '../analysis/inSlices';
import { useMessages } from '../language/messages';
import { navigate } from '../navigation/route';
import { nameIn, StandingRow } from '../scoreboard/StandingRow';
import { useStandings } from '../scoreboard/useStandings';
import { addEntry, removeEntry } from '../storage/scoreboards';
import { Dialog } from '../widgets/Dialog';
import type { DialogData } from '../widgets/dialogs';
import { IconButton } from '../widgets/IconButton';
import { inView, type LinkView } from './linkViews';

export default function ScoreboardDialog({ level }: DialogData['scoreboard']) {
  const t = useMessages();
  const words = t.friends.scoreboard;
  const { maze, standings, saved } = useStandings(level);
  // A toast would be out of reach behind the dialog.
  const [removed, setRemoved] = useState<readonly Entry[]>([]);
  const latest = removed.at(-1);

  /** A row is a challenge, so it opens as its link would. */
  async function open({ name, moves }: Entry, view?: LinkView) {
    const code = await inSlices(writingCode({ kind: 'run', draft: level, moves, name }));
    navigate(inView(`#m=${code}`, view));
  }
  function remove(entry: Entry) {
    removeEntry(maze, entry);
    setRemoved([...removed, entry]);
  }
  function undo(entry: Entry) {
    addEntry(maze, entry);
    setRemoved(removed.slice(0, -1));
  }

  return (
    <Dialog title={words.title}>
      <ol className="standings">
        {standings.map((standing) => {
          const { entry } = standing;
          const name = isolated(nameIn(t, standing));
          return (
            <StandingRow
              key={entry ? `${entry.name} ${entry.moves}` : ''}
              standing={standing}
              rules={level.rules}
            >
              <div>
                {entry && (
                  <>
                    <IconButton
                      icon={Video}
                      label={words.watch(name)}
                      onClick={() => void open(entry, 'watch')}
                    />
                    <IconButton
                      icon={Flag}
                      label={words.race(name)}
                      onClick={() => void open(entry)}
                    />
                    <IconButton
                      icon={X}
                      label={t.results.remove(name)}
                      onClick={() => remove(entry)}
                    />
                  </>
                )}
              </div>
            </StandingRow>
          );
        })}
      </ol>
      {latest && (
        <p role="status" className="finding standings-undo">
          {t.results.removed(isolated(latest.name) || t.results.nameless)}
          <button key={removed.length} className="small" autoFocus onClick={() => undo(latest)}>
            {t.results.undo}
          </button>
        </p>
      )}
      {!saved && (
        <p role="alert" className="finding unsure">
          <TriangleAlert /> {words.unsaved}
        </p>
      )}
      <p className="hint">{t.results.trust}</p>
    </Dialog>
  );
}
