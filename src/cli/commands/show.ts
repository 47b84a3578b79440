import { FORMATS, type FormatName } from '../../game/text/formats';
import { describeLosses } from '../../messages/describe';
import { cli } from '../../messages/en/cli';
import { losses as lossWords } from '../../messages/en/losses';
import { choiceOption, EXIT, type Command } from '../io/command';
import { remark } from '../io/remarks';
import { warn } from '../io/report';
import { readSources, SOURCE_OPTIONS } from '../io/sources';

const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

export const show: Command = {
  help: cli.show.help(FORMAT_NAMES),
  mazes: 'one',
  options: { ...SOURCE_OPTIONS, format: { type: 'string' } },
  async run(names, options, terminal) {
    const format = FORMATS[choiceOption(options, 'format', FORMAT_NAMES) ?? 'text'];
    let gap = '';
    for await (const source of readSources(names, options, terminal)) {
      warn(terminal, source.label, source.ok ? source.notices : [source.problem]);
      if (!source.ok) return EXIT.fault;
      const { text, losses } = format.write(source.draft);
      if (losses.length > 0)
        warn(terminal, source.label, [
          remark('notice', 'lossy', describeLosses({ losses: lossWords }, losses)),
        ]);
      terminal.out(gap + text);
      gap = '\n';
    }
    return EXIT.fine;
  },
};
