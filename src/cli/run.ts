import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { cleanName } from '../game/level/draft';
import { cli } from '../messages/en/cli';
import { EXIT, UsageError, type Command, type Options, type Terminal } from './io/command';

const serve = async () => (await import('./commands/serve')).serve;

/** Each is loaded when it is named, since loading them all takes longer than most take to run. */
const COMMANDS = new Map<string, () => Promise<Command>>(
  Object.entries({
    check: async () => (await import('./commands/check')).check,
    show: async () => (await import('./commands/show')).show,
    play: async () => (await import('./commands/play')).play,
    link: async () => (await import('./commands/link')).link,
    replay: async () => (await import('./commands/replay')).replay,
    results: async () => (await import('./commands/results')).results,
    solve: async () => (await import('./commands/solve')).solve,
    suggest: async () => (await import('./commands/suggest')).suggest,
    generate: async () => (await import('./commands/generate')).generate,
    run: async () => (await import('./commands/runPrograms')).runPrograms,
  }),
);

async function allHelp(): Promise<string> {
  const commands = await Promise.all([serve, ...COMMANDS.values()].map((load) => load()));
  return cli.help(commands.map(({ help }) => help));
}

/** Node's parser has no option whose value may be left out. */
const withBareValues = ({ whenBare }: Command, args: readonly string[]): string[] =>
  args.map((arg, at) =>
    whenBare?.has(arg) && (args.at(at + 1) ?? '-').startsWith('-')
      ? `${arg}=${whenBare.get(arg)}`
      : arg,
  );

function parse(command: Command, args: readonly string[]): { mazes: string[]; options: Options } {
  try {
    const { values, positionals } = parseArgs({
      args: withBareValues(command, args),
      options: command.options,
      allowPositionals: true,
    });
    return { mazes: positionals, options: values as Options };
  } catch (thrown) {
    throw new UsageError((thrown as Error).message.split('. To specify')[0]);
  }
}

/** Runs one command line and gives its exit status. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  const wantsHelp = args[0] === 'help' || args.includes('--help') || args.includes('-h');
  if (wantsHelp || args[0] === '--version') {
    terminal.out(`${wantsHelp ? await allHelp() : version}\n`);
    return EXIT.fine;
  }
  const named = COMMANDS.get(args[0]);
  const command = await (named ?? serve)();
  try {
    const { mazes, options } = parse(command, named ? args.slice(1) : args);
    if (!named && mazes.length > 0) throw new UsageError(cli.usage.noCommand(mazes[0]));
    const fits = { none: mazes.length === 0, one: mazes.length === 1, several: mazes.length > 0 };
    if (fits[command.mazes]) return await command.run(mazes, options, terminal);
    const advice = mazes.length > 1 && command.adviceOnExtraWords;
    terminal.err(`${cli.usage.of(command.help)}\n${advice || cli.usage.seeHelp}\n`);
    return EXIT.usage;
  } catch (thrown) {
    if (!(thrown instanceof UsageError)) throw thrown;
    terminal.err(`${cleanName(thrown.message)}\n${cli.usage.seeHelp}\n`);
    return EXIT.usage;
  }
}
