import { replay as replayOn } from '../../api/replay';
import { playMoves, readMoves } from '../../game/engine/replay';
import { startGame } from '../../game/engine/start';
import type { LevelMap } from '../../game/level/levelMap';
import { cli } from '../../messages/en/cli';
import { cliResults } from '../../messages/en/cliResults';
import { EXIT, UsageError, type Command } from '../io/command';
import { remarkOn } from '../../api/problems';
import { playable, printJson } from '../io/report';
import { readSources, readText, SOURCE_OPTIONS } from '../io/sources';

function outcomeOf(level: LevelMap, moves: string): string {
  const end = playMoves(startGame(level), moves);
  const { clock, playerStepMs } = level.rules;
  return cli.replay.outcome({
    ...end,
    steps: clock === 'turns' ? end.nextMoveAt / playerStepMs : undefined,
    isOutOfTime: end.status === 'lost' && end.lives > 0,
  });
}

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
      const isResults = source.ok && source.shared.kind === 'pack' && source.shared.results;
      if (moves === undefined && !isResults) throw new UsageError(cli.replay.noMoves);
      const maze = playable(source, options, terminal);
      if (!maze) return EXIT.fault;
      const lent = source.ok && !given ? (source.extraLives ?? 0) : 0;
      const level = { ...maze, rules: { ...maze.rules, lives: maze.rules.lives + lent } };
      if (options.json) printJson(terminal, replayOn(level, moves ?? ''));
      else terminal.out(`${moves === undefined ? cliResults.noRun : outcomeOf(level, moves)}\n`);
    }
    return EXIT.fine;
  },
};
