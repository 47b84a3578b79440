import { countTiles } from '../../game/level/draft';
import { counted } from '../../messages/en/grammar';
import { EXIT, type Command } from '../command';
import { drawMaze, paint } from '../drawMaze';
import { printJson, problemsOf } from '../report';
import { readSources, SOURCE_OPTIONS } from '../sources';

export const check: Command = {
  usage: 'check MAZE... [--json]',
  summary: 'validate, draw the maze and point at each problem',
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
      const about = facts && [
        ...(draft.name ? [`"${draft.name}"`] : []),
        `${facts.width} x ${facts.height}`,
        counted(facts.pellets + facts.powerPellets, 'pellet'),
        counted(facts.ghosts, 'ghost'),
      ];
      const outcome = level
        ? paint(colour, 'green', 'ok')
        : paint(colour, 'red', draft ? 'cannot be played' : 'cannot be read');
      terminal.out(
        [
          checked > 1 ? '\n' : '',
          `${source.label}: ${outcome}${about ? ` (${about.join(', ')})` : ''}\n`,
          draft ? drawMaze(draft, problems, colour) : '',
          ...problems.map(
            ({ severity, message }) =>
              `${paint(colour, severity === 'error' ? 'red' : 'yellow', severity)}: ${message}\n`,
          ),
        ].join(''),
      );
    }
    if (checked > 1 && !options.json)
      terminal.out(`\n${checked - faulty} of ${checked} mazes can be played.\n`);
    return faulty > 0 ? EXIT.fault : EXIT.fine;
  },
};
