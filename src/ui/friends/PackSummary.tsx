import { Play, Send, Table, TriangleAlert } from 'lucide-react';
import { useMemo } from 'react';
import { fingerprint } from '../../game/level/fingerprint';
import { outcomeOf, type Outcome } from '../../game/results/submission';
import { totalOf } from '../../game/results/total';
import { describeTotal } from '../../messages/describeTotal';
import { isolated } from '../../messages/isolated';
import { Thumbnail } from '../board/Thumbnail';
import { useMessages } from '../language/messages';
import { isEmbedded } from '../navigation/addresses';
import { navigate } from '../navigation/route';
import { canSendRuns } from '../navigation/savedPage';
import { Awards } from '../play/Awards';
import { TopBar } from '../shell/TopBar';
import { usePageTitle } from '../shell/usePageTitle';
import { packRuns } from '../storage/packRuns';
import { bests, type Best } from '../storage/results';
import { useStored } from '../storage/storedMap';
import { openDialog } from '../widgets/dialogs';
import type { OpenedPack } from './PackScreen';
import { usePackGoals } from './usePackGoals';
import './sheet.css';
import './packSummary.css';

interface Props extends OpenedPack {
  readonly fragment: string;
  /** Whether it is about the player, who can then send it. Otherwise it is about the sender. */
  readonly isOwn: boolean;
  readonly onPlay: (stage?: number) => void;
}

/** Links may be opened one by one from a mailbox, so each takes its own row to the table. */
async function compare(fragment: string): Promise<void> {
  // If the site cannot be loaded, the table's screen says so.
  await import('./collectLinks').then(
    ({ collectLinks }) => collectLinks([{ fragment, line: 1, context: '' }]),
    () => undefined,
  );
  navigate('#results');
}

/** Each maze's medal and time, and the total: the player's, the sender's, or both side by side. */
export default function PackSummary({ pack, packKey, ends, fragment, isOwn, onPlay }: Props) {
  const t = useMessages();
  const words = t.friends.summary;
  const { drafts, results } = pack;
  const name = pack.name || t.friends.pack.untitled;
  usePageTitle(name);
  const [stored, saved] = useStored(packRuns, packKey);
  const runs = drafts.map((_, stage) => stored?.[stage]);
  const mazes = useMemo(() => drafts.map((draft) => fingerprint(draft)), [drafts]);

  // The medal that the result card gave stands, whatever the worker finds this time.
  const own = runs.map((run, stage): Best | undefined => {
    const best = bests.get(mazes[stage]);
    return run && (best?.timeMs === run.timeMs ? { ...best, score: run.score } : run);
  });
  const columns: { who: string; outcomes: readonly ((Outcome & Best) | undefined)[] }[] = [];
  if (ends)
    columns.push({
      who: results?.name || words.sender,
      outcomes: ends.map((end) => end && outcomeOf(end)),
    });
  if (isOwn || stored) columns.push({ who: t.friends.you, outcomes: own });
  const goals = usePackGoals(
    drafts,
    drafts.map((_, stage) =>
      columns.some(({ outcomes }) => outcomes[stage] && !outcomes[stage].medal),
    ),
  );

  const totals = columns.map(({ outcomes }) => totalOf(drafts, outcomes));
  const { won } = totals[isOwn ? totals.length - 1 : 0];
  const unwon = runs.indexOf(undefined);
  const headline = !isOwn
    ? words.theirs(isolated(results?.name ?? ''), won, drafts.length)
    : unwon < 0
      ? words.complete
      : words.partial(won, drafts.length);
  // Share adds the nickname.
  const send = () => openDialog('share', { shared: { ...pack, results: { name: '', runs } } });
  const sends = isOwn && won > 0 && canSendRuns();

  return (
    <div className="screen">
      <TopBar />
      <main className="sheet summary" data-complete={isOwn && unwon < 0}>
        <hgroup>
          <p>
            <bdi>{name}</bdi>
          </p>
          <h1 data-sentence={!isOwn}>{headline}</h1>
        </hgroup>
        <table>
          <thead className={columns.length > 1 ? undefined : 'unseen'}>
            <tr>
              <th scope="col">{words.maze}</th>
              {columns.map(({ who }, at) => (
                <th key={at} scope="col">
                  <bdi>{who}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {drafts.map((draft, stage) => (
              <tr key={stage}>
                <th scope="row">
                  <button className="quiet" onClick={() => onPlay(stage)}>
                    <Thumbnail draft={draft} across={44} />
                    <span>{t.results.maze(stage + 1, isolated(draft.name))}</span>
                  </button>
                </th>
                {columns.map(({ outcomes }, at) => (
                  <td key={at}>
                    {outcomes[stage]?.timeMs === undefined ? (
                      <span className="hint">{t.results.notWon}</span>
                    ) : (
                      <Awards best={outcomes[stage]} goals={goals[stage]} rules={draft.rules} />
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t.results.total}</th>
              {totals.map((total, at) => (
                <td key={at}>
                  <b>{describeTotal(t, total) || '–'}</b>
                  <span className="hint">{words.points(total.score)}</span>
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
        {isOwn && unwon >= 0 && <p className="hint">{words.whatCounts}</p>}
        {results && <p className="hint">{t.results.trust}</p>}
        {!saved && (
          <p role="alert" className="finding unsure">
            <TriangleAlert /> {sends ? words.unsaved : t.play.unsaved.progress}
          </p>
        )}
        {results && !isEmbedded && (
          <button className="quiet" onClick={() => void compare(fragment)}>
            <Table /> {words.collect}
          </button>
        )}
        <footer className="row">
          {sends && (
            <button className="primary" autoFocus onClick={send}>
              <Send /> {words.send}
            </button>
          )}
          <button
            className={sends ? undefined : 'primary'}
            autoFocus={!sends}
            onClick={() => onPlay(isOwn ? Math.max(0, unwon) : undefined)}
          >
            <Play /> {!isOwn ? words.play : unwon < 0 ? words.again : words.carryOn}
          </button>
        </footer>
      </main>
    </div>
  );
}
