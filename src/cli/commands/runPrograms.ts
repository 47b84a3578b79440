import { cliRun } from '../../messages/en/cliRun';
import { EXIT, UsageError, wholeOption, type Command, type Options } from '../io/command';
import { defaultBase } from '../io/addresses';
import { baseOption } from '../io/linkOptions';
import { playable, warn } from '../io/report';
import { readSources, SOURCE_OPTIONS } from '../io/sources';
import { reportMatch } from '../programs/reportMatch';

const TURN_MS = 1000;
/** Steps with no pellet, beside one for each cell. More than a bot gets, since a program may explore. */
const PATIENCE = 1000;
const MOST = { games: 1_000_000, turnMs: 3_600_000, seed: 0xffff_ffff, patience: 1_000_000 };

function commandOption(options: Options, name: string): string | undefined {
  const command = options[name];
  if (typeof command !== 'string') return undefined;
  if (command.trim() === '') throw new UsageError(cliRun.noCommand(name));
  return command;
}

function countOption(options: Options, name: keyof typeof MOST): number | undefined {
  const typed = options[name];
  if (typed === undefined) return undefined;
  if (/^0*[1-9]\d*$/.test(String(typed)) && Number(typed) <= MOST[name]) return Number(typed);
  throw new UsageError(cliRun.notACount(name, MOST[name]));
}

export const runPrograms: Command = {
  help: cliRun.help,
  mazes: 'one',
  adviceOnExtraWords: cliRun.quoteTheCommand,
  options: {
    ...SOURCE_OPTIONS,
    player: { type: 'string' },
    ghost: { type: 'string' },
    games: { type: 'string' },
    seed: { type: 'string' },
    'turn-ms': { type: 'string' },
    patience: { type: 'string' },
    base: { type: 'string' },
    watch: { type: 'boolean' },
    json: { type: 'boolean' },
  },
  async run(names, options, terminal) {
    const output = { base: baseOption(options) ?? defaultBase(), json: !!options.json };
    const terms = {
      player: commandOption(options, 'player'),
      ghost: commandOption(options, 'ghost'),
      games: countOption(options, 'games') ?? 1,
      turnMs: wholeOption(options, 'turn-ms', TURN_MS, MOST.turnMs),
      watch: !!options.watch,
    };
    let allFine = true;
    for await (const source of readSources(names, options, terminal)) {
      const level = playable(source, options, terminal);
      allFine &&= level !== undefined;
      if (!level || !source.ok) continue;
      warn(terminal, source.label, source.notices);
      const seed = wholeOption(options, 'seed', level.rules.seed, MOST.seed);
      const patience = countOption(options, 'patience') ?? PATIENCE + level.cells.length;
      if (source.shared.kind === 'pack' && !output.json) terminal.out(`${source.label}:\n`);
      if (!(await reportMatch(level, { ...terms, seed, patience }, output, terminal)))
        return EXIT.fault;
    }
    return allFine ? EXIT.fine : EXIT.fault;
  },
};
