import { countTiles } from '../../game/level/draft';
import { cli } from '../../messages/en/cli';
import { EXIT, type Command } from '../io/command';
import { drawKey, drawMaze, paint } from '../io/drawMaze';
import { printJson, problemsOf } from '../io/report';
import { readSources, SOURCE_OPTIONS } from '../io/sources';

export const check: Command = {
  help: cli.check.help,
  mazes: 'several',
  options: { ...SOURCE_OPTIONS, json: { type: 'boolean' } },
  async run(names, options, terminal) {
    const { colour } = terminal;
    let [checked, faulty] = [0, 0];
    for await (const source of readSources(names, options, terminal)) {
      const { problems, level } = problemsOf(source);
      const draft = source.ok ? source.draft : undefined;
      const facts = draft && { width: draft.width, height: draft.height, ...countTiles(draft) };
      checked++;
      if (!level) faulty++;
      if (options.json) {
        printJson(terminal, { ok: level !== undefined, problems, ...facts, source: source.label });
        continue;
      }
      const about = facts ? ` ${cli.check.about(draft, facts)}` : '';
      const outcome = level
        ? paint(colour, 'green', cli.check.ok)
        : paint(colour, 'red', draft ? cli.check.unplayable : cli.check.unreadable);
      terminal.out(
        [
          checked > 1 ? '\n' : '',
          `${source.label}: ${outcome}${about}\n`,
          draft ? drawMaze(draft, problems, colour) + drawKey(draft) : '',
          ...problems.map(
            ({ severity, message }) =>
              `${paint(colour, severity === 'error' ? 'red' : 'yellow', severity)}: ${message}\n`,
          ),
        ].join(''),
      );
    }
    if (checked > 1 && !options.json)
      terminal.out(`\n${cli.check.total(checked - faulty, checked)}\n`);
    return faulty > 0 ? EXIT.fault : EXIT.fine;
  },
};
