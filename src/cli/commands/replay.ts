import { readMoves, traceReplay } from '../../game/engine/replay';
import { cli } from '../../messages/en/cli';
import { EXIT, UsageError, type Command } from '../io/command';
import { remarkOn } from '../io/remarks';
import { playable, printJson } from '../io/report';
import { readSources, readText, SOURCE_OPTIONS } from '../io/sources';

export const replay: Command = {
  help: cli.replay.help,
  mazes: 'one',
  options: {
    ...SOURCE_OPTIONS,
    moves: { type: 'string' },
    'moves-file': { type: 'string' },
    json: { type: 'boolean' },
  },
  async run(names, options, terminal) {
    // The longest replays do not fit in one argument.
    const file = options['moves-file'];
    const typed = typeof file === 'string' ? await readText(file, terminal) : undefined;
    if (typed && !typed.ok) throw new UsageError(cli.replay.badFile(typed.problem.message));
    const text = typed?.text ?? options.moves;
    const given = typeof text === 'string' ? readMoves(text) : undefined;
    if (given && !given.ok) throw new UsageError(remarkOn(given.problem).message);
    for await (const source of readSources(names, options, terminal)) {
      const moves = given?.moves ?? (source.ok ? source.moves : '');
      if (moves === undefined) throw new UsageError(cli.replay.noMoves);
      const level = playable(source, options, terminal);
      if (!level) return EXIT.fault;
      const trace = traceReplay(level, moves);
      if (options.json) printJson(terminal, trace);
      else terminal.out(`${cli.replay.outcome(trace)}\n`);
    }
    return EXIT.fine;
  },
};
