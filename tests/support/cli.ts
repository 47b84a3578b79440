import { Readable } from 'node:stream';
import { run } from '../../src/cli/run';

/** Runs a command line, given as its arguments or as words with single spaces between them. */
export async function cli(args, input = '', colour = false) {
  const result = { out: '', err: '' };
  const status = await run(typeof args === 'string' ? args.split(' ') : args, {
    stdin: Readable.from([Buffer.from(input)]),
    colour,
    out: (text) => (result.out += text),
    err: (text) => (result.err += text),
  });
  return { ...result, status };
}
