import { readMoves, traceReplay } from '../../game/engine/replay';
import { counted } from '../../messages/en/grammar';
import { EXIT, UsageError, type Command } from '../command';
import { remarkOn } from '../remarks';
import { playable, printJson, seconds } from '../report';
import { readSources, readText, SOURCE_OPTIONS } from '../sources';

export const replay: Command = {
  usage: 'replay MAZE (--moves=STRING | --moves-file PATH) [--json]',
  summary: 'play those moves: R, U, L, D or - for each step',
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
    if (typed && !typed.ok) throw new UsageError(`--moves-file: ${typed.problem.message}`);
    const text = typed?.text ?? options.moves;
    const given = typeof text === 'string' ? readMoves(text) : undefined;
    if (given && !given.ok) throw new UsageError(remarkOn(given.problem).message);
    for await (const source of readSources(names, options, terminal)) {
      const moves = given?.moves ?? (source.ok ? source.moves : '');
      if (moves === undefined)
        throw new UsageError('replay needs --moves=STRING, or a link that carries a run.');
      const level = playable(source, options, terminal);
      if (!level) return EXIT.fault;
      const trace = traceReplay(level, moves);
      const { status, timeMs, score, pelletsLeft } = trace;
      if (options.json) printJson(terminal, trace);
      else
        terminal.out(
          `${status} at ${seconds(timeMs)}: score ${score}, ${counted(pelletsLeft, 'pellet')} left\n`,
        );
    }
    return EXIT.fine;
  },
};
