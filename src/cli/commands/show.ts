import { FORMATS, type FormatName } from '../../game/text/formats';
import { describeLosses } from '../../messages/describe';
import { cli } from '../../messages/en/cli';
import { losses as lossWords } from '../../messages/en/losses';
import { choiceOption, EXIT, UsageError, type Command } from '../io/command';
import { remark } from '../../api/problems';
import { warn } from '../io/report';
import { readSources, SOURCE_OPTIONS } from '../io/sources';
import { showPage } from './showPage';

const FORMAT_NAMES = [...(Object.keys(FORMATS) as FormatName[]), 'html'] as const;
const PAGE_OPTIONS = { pack: { type: 'string' }, base: { type: 'string' } } as const;

export const show: Command = {
  help: cli.show.help(FORMAT_NAMES),
  mazes: 'several',
  options: { ...SOURCE_OPTIONS, ...PAGE_OPTIONS, format: { type: 'string' } },
  async run(names, options, terminal) {
    const chosen = choiceOption(options, 'format', FORMAT_NAMES) ?? 'text';
    if (chosen === 'html') return showPage(names, options, terminal);
    const stray = Object.keys(PAGE_OPTIONS).find((option) => option in options);
    if (stray) throw new UsageError(cli.show.onlyForHtml(stray));
    if (names.length > 1) throw new UsageError(cli.usage.of(show.help));
    const format = FORMATS[chosen];
    let gap = '';
    let status: number = EXIT.fine;
    for await (const source of readSources(names, options, terminal)) {
      warn(terminal, source.label, source.ok ? source.notices : [source.problem]);
      if (!source.ok) {
        status = EXIT.fault;
        continue;
      }
      const { text, losses } = format.write(source.draft);
      if (losses.length > 0)
        warn(terminal, source.label, [
          remark('notice', 'lossy', describeLosses({ losses: lossWords }, losses)),
        ]);
      terminal.out(gap + text);
      gap = '\n';
    }
    return status;
  },
};
