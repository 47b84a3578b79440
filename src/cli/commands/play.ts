import { cliPlay } from '../../messages/en/cliPlay';
import { EXIT, UsageError, type Command } from '../io/command';
import { defaultBase } from '../io/addresses';
import { baseOption } from '../io/linkOptions';
import { playable, warn } from '../io/report';
import { readSources, SOURCE_OPTIONS } from '../io/sources';
import { playInTerminal } from '../play/playInTerminal';
import type { Stage } from '../play/session';

export const play: Command = {
  help: cliPlay.help,
  mazes: 'several',
  options: { ...SOURCE_OPTIONS, base: { type: 'string' } },
  async run(names, options, terminal) {
    const base = baseOption(options) ?? defaultBase();
    if (names.includes('-')) throw new UsageError(cliPlay.mazeOnStdin);
    const stages: Stage[] = [];
    let allFine = true;
    for await (const source of readSources(names, options, terminal)) {
      const level = playable(source, options, terminal);
      if (level && source.ok) {
        warn(terminal, source.label, source.notices);
        stages.push({ ...source, level });
      } else allFine = false;
    }
    if (!allFine) return EXIT.fault;
    await playInTerminal(stages, base, terminal);
    return EXIT.fine;
  },
};
