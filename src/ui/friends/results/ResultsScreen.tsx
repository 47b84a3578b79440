import { Download, TriangleAlert } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { writeCsv } from '../../../game/results/csv';
import { sortRows, type Order } from '../../../game/results/order';
import { tabulate, type ReadLink, type Table } from '../../../game/results/table';
import { inSlices } from '../../analysis/inSlices';
import { useMessages } from '../../language/messages';
import { TopBar } from '../../shell/TopBar';
import { usePageTitle } from '../../shell/usePageTitle';
import { download, fileNameOf } from '../../storage/download';
import { resultLinks } from '../../storage/resultLinks';
import { useStoredEntries } from '../../storage/storedMap';
import { toast } from '../../widgets/toasts';
import { replayingLinks } from '../collectLinks';
import { BadLinks } from './BadLinks';
import { LinkBox } from './LinkBox';
import { ResultsTable } from './ResultsTable';
import '../sheet.css';
import './results.css';

const BY_TOTAL: Order = { by: 'total' };
const keyOf = ({ pack }: Table) => pack?.id ?? '';

/** A table for each pack, from the links that were pasted here. */
export default function ResultsScreen() {
  const t = useMessages();
  const words = t.results;
  usePageTitle(words.title);
  const stored = useStoredEntries(resultLinks);
  const waiting = stored.filter(([, { read }]) => !read).length;
  const isWaiting = waiting > 0;
  useEffect(() => {
    // It runs on if the screen is left, so that the scoreboards get their rows.
    if (isWaiting) void inSlices(replayingLinks());
  }, [isWaiting]);

  const { tables: unsorted, bad } = useMemo(
    () =>
      tabulate(
        stored
          .toSorted(([, a], [, b]) => a.at - b.at || a.line - b.line)
          .flatMap(([fragment, { read, ...link }]) => (read ? { ...link, fragment, read } : [])),
      ),
    [stored],
  );
  const [orders, setOrders] = useState<Partial<Record<string, Order>>>({});
  const orderOf = (table: Table) => orders[keyOf(table)] ?? BY_TOTAL;
  const tables = unsorted.map((table) => ({
    ...table,
    rows: sortRows(table.rows, orderOf(table), t.library.compareNames),
  }));

  function remove(name: string, links: readonly ReadLink[]) {
    const removed = links.map(({ fragment }) => [fragment, resultLinks.get(fragment)] as const);
    for (const [fragment] of removed) resultLinks.set(fragment, undefined);
    toast(words.removed(name), {
      label: words.undo,
      run: () => removed.forEach(([fragment, link]) => resultLinks.set(fragment, link)),
    });
  }
  function downloadCsv() {
    const name = (tables.length === 1 && tables[0].pack?.name) || words.fileName;
    download(
      new Blob([writeCsv(tables, words.csv)], { type: 'text/csv' }),
      fileNameOf(name, 'csv'),
    );
  }

  return (
    <div className="screen">
      <TopBar />
      <main className="sheet wide">
        <header>
          <h1>{words.title}</h1>
          {tables.length > 0 && (
            <button className="primary" disabled={isWaiting} data-once onClick={downloadCsv}>
              <Download /> {words.download}
            </button>
          )}
        </header>
        {stored.length === 0 && <p>{words.intro}</p>}
        <LinkBox roomy={stored.length === 0} />
        {isWaiting && (
          <p className="finding">
            <progress aria-label={words.title} /> {words.replaying(waiting)}
          </p>
        )}
        {resultLinks.hasUnsaved && (
          <p role="alert" className="finding bad">
            <TriangleAlert /> {words.unsaved}
          </p>
        )}
        {bad.length > 0 && <BadLinks links={bad} onRemove={remove} />}
        {tables.map((table) => (
          <ResultsTable
            key={keyOf(table)}
            table={table}
            order={orderOf(table)}
            onOrder={(order) => setOrders({ ...orders, [keyOf(table)]: order })}
            onRemove={remove}
          />
        ))}
        {tables.length > 0 && <p className="hint">{words.trust}</p>}
      </main>
    </div>
  );
}
