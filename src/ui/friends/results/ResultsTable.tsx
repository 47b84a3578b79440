import { ChevronDown, ChevronUp, Trash2, X } from 'lucide-react';
import type { Column, Order } from '../../../game/results/order';
import type { Maze, Outcome } from '../../../game/results/submission';
import type { ReadLink, Table } from '../../../game/results/table';
import { describeTime } from '../../../messages/describeTime';
import { describeTotal } from '../../../messages/describeTotal';
import { isolated } from '../../../messages/isolated';
import { useMessages } from '../../language/messages';
import { IconButton } from '../../widgets/IconButton';

interface Props {
  /** With its rows in order. */
  readonly table: Table;
  readonly order: Order;
  readonly onOrder: (order: Order) => void;
  readonly onRemove: (name: string, links: readonly ReadLink[]) => void;
}

export function ResultsTable({ table: { pack, mazes, rows }, order, onOrder, onRemove }: Props) {
  const t = useMessages();
  const words = t.results;
  const title = pack ? pack.name || t.friends.pack.untitled : words.singles;
  const quickest = mazes.map((_, at) =>
    Math.min(...rows.map(({ outcomes }) => outcomes[at]?.timeMs ?? Infinity)),
  );

  function heading(by: Column, label: string) {
    const isChosen = by === order.by;
    // The best come first: the most wins and points, and the least time.
    const rises = (by === 'score' || by === 'won') === Boolean(order.reversed);
    return (
      <th
        key={by}
        scope="col"
        aria-sort={isChosen ? (rises ? 'ascending' : 'descending') : undefined}
      >
        <button
          className="quiet small"
          title={label}
          onClick={() => onOrder({ by, reversed: isChosen && !order.reversed })}
        >
          <span>{label}</span>
          {isChosen && (rises ? <ChevronUp /> : <ChevronDown />)}
        </button>
      </th>
    );
  }
  function describe({ rules }: Maze, outcome: Outcome | undefined) {
    if (outcome?.timeMs !== undefined) return describeTime(t, rules, outcome.timeMs);
    return outcome ? words.notWon : '–';
  }

  return (
    <section className="results">
      <header>
        <h2 data-plain-title>
          <bdi>{title}</bdi>
        </h2>
        <span className="hint">{words.rows(rows.length)}</span>
        <IconButton
          icon={Trash2}
          label={words.remove(isolated(title))}
          onClick={() =>
            onRemove(
              isolated(title),
              rows.flatMap(({ links }) => links),
            )
          }
        />
      </header>
      <div className="scroller">
        <table aria-label={title}>
          <thead>
            <tr>
              {heading('name', words.name)}
              {heading('won', words.won)}
              {heading('total', words.total)}
              {heading('score', words.score)}
              {mazes.map(({ name }, at) => heading(at, words.maze(at + 1, isolated(name))))}
              <td />
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, total, outcomes, links }) => {
              const [{ fragment, context }] = links;
              const called = name ? isolated(name) : words.nameless;
              return (
                <tr key={fragment}>
                  <th scope="row">
                    <a href={links.at(-1)?.fragment} title={context}>
                      <bdi>{name || words.nameless}</bdi>
                    </a>
                    {!name && <bdi className="hint">{context}</bdi>}
                  </th>
                  <td>{words.wonOf(total.won, mazes.length)}</td>
                  <td>{describeTotal(t, total) || '–'}</td>
                  <td>{t.game.number(total.score)}</td>
                  {outcomes.map((outcome, at) => (
                    <td key={at} data-quickest={outcome?.timeMs === quickest[at]}>
                      {describe(mazes[at], outcome)}
                    </td>
                  ))}
                  <td>
                    <IconButton
                      icon={X}
                      label={words.remove(called)}
                      onClick={() => onRemove(called, links)}
                    />
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </section>
  );
}
