import { existsSync } from 'node:fs';
import { cleanName } from '../../game/level/draft';
import { findingLinks } from '../../game/link/allLinks';
import { readingFragment } from '../../game/link/link';
import { writeCsv } from '../../game/results/csv';
import { sortRows } from '../../game/results/order';
import { submissionOf } from '../../game/results/submission';
import { tabulate, type ReadLink, type Table } from '../../game/results/table';
import { costOf } from '../../game/results/total';
import { finish } from '../../game/work';
import { describeTime } from '../../messages/describeTime';
import { describeTotal } from '../../messages/describeTotal';
import { cli } from '../../messages/en/cli';
import { cliResults } from '../../messages/en/cliResults';
import { friends } from '../../messages/en/friends';
import { game } from '../../messages/en/game';
import { results as words } from '../../messages/en/results';
import { inColumns } from '../io/columns';
import { choiceOption, EXIT, UsageError, type Command, type Terminal } from '../io/command';
import { remark, type Remark, type Remarked } from '../../api/problems';
import { printJson, warn } from '../io/report';
import { readText } from '../io/sources';
import { filesMatching, hasWildcard } from '../io/wildcards';

type Text = readonly [label: string, read: Remarked<{ text: string }>];

const linksIn = (text: string) => finish(findingLinks(text));

/** A file of that very name comes before any other meaning. */
async function* textsOf(names: readonly string[], terminal: Terminal): AsyncGenerator<Text> {
  for (const [at, name] of names.entries()) {
    const isFile = name === '-' || existsSync(name);
    if (!isFile && linksIn(name).length > 0) {
      yield [cliResults.argument(at + 1), { ok: true, text: name }];
      continue;
    }
    const matches = !isFile && hasWildcard(name) ? await filesMatching(name) : [];
    for (const file of matches.length > 0 ? matches : [name])
      yield [file === '-' ? cli.source.stdin : cleanName(file), await readText(file, terminal)];
  }
}

function drawn({ pack, mazes, rows }: Table): string {
  const header = [words.name, words.won, words.total, words.score];
  const lines = rows.map(({ name, total, outcomes, links }) => [
    name || cliResults.nameless(links[0].context),
    words.wonOf(total.won, mazes.length),
    describeTotal({ game }, total) || '-',
    String(total.score),
    ...outcomes.map((outcome, at) => {
      if (outcome?.timeMs === undefined) return outcome ? words.notWon : '-';
      return describeTime({ game }, mazes[at].rules, outcome.timeMs);
    }),
  ]);
  return [
    `${pack ? pack.name || friends.pack.untitled : words.singles}\n`,
    ...mazes.map(({ name }, at) => `  ${words.maze(at + 1, name)}\n`),
    '\n',
    inColumns([[...header, ...mazes.map((_, at) => String(at + 1))], ...lines]),
    '\n',
  ].join('');
}

const jsonRows = ({ pack, mazes, rows }: Table) =>
  rows.map(({ name, total, outcomes, links }) => ({
    ok: true,
    name,
    context: links[0].context,
    pack: pack ?? null,
    total,
    mazes: mazes.map(({ id, name: maze, rules }, at) => {
      const { timeMs, score } = outcomes[at] ?? {};
      const cost = timeMs === undefined ? undefined : costOf(rules, timeMs);
      return { id, name: maze, won: cost !== undefined, ...cost, score };
    }),
  }));

export const results: Command = {
  help: cliResults.help,
  mazes: 'several',
  options: { csv: { type: 'boolean' }, json: { type: 'boolean' }, sort: { type: 'string' } },
  async run(names, options, terminal) {
    if (options.csv && options.json) throw new UsageError(cliResults.oneFormat);
    const by = choiceOption(options, 'sort', ['name', 'total', 'score']) ?? 'total';
    const links = new Map<string, ReadLink & { label: string }>();
    const faults: [source: string, problem: Remark][] = [];
    for await (const [label, file] of textsOf(names, terminal)) {
      const found = file.ok ? linksIn(file.text) : [];
      if (found.length === 0)
        faults.push([
          label,
          file.ok ? remark('error', 'no-link', cliResults.noLinks) : file.problem,
        ]);
      for (const link of found.filter(({ fragment }) => !links.has(fragment))) {
        const read = submissionOf(finish(readingFragment(link.fragment)));
        links.set(link.fragment, { ...link, label, read });
      }
    }

    const { tables: unsorted, bad } = tabulate([...links.values()]);
    const { compare } = new Intl.Collator('en', { numeric: true });
    const tables = unsorted.map((table) => ({
      ...table,
      rows: sortRows(table.rows, { by }, compare),
    }));
    if (options.json) for (const row of tables.flatMap(jsonRows)) printJson(terminal, row);
    else if (tables.length > 0)
      terminal.out(
        options.csv ? writeCsv(tables, words.csv) : `${tables.map(drawn).join('')}${words.trust}\n`,
      );

    for (const { label, line, context, read } of bad)
      faults.push([
        cliResults.where(label, line, context),
        remark('error', read === 'no-run' ? read : `${read}-link`, words.faults[read]),
      ]);
    for (const [source, problem] of faults) {
      if (options.json) printJson(terminal, { ok: false, source, problems: [problem] });
      else warn(terminal, source, [problem]);
    }
    return faults.length > 0 ? EXIT.fault : EXIT.fine;
  },
};
