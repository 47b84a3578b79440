import { fstatSync, writeFileSync } from 'node:fs';
import { cli } from '../../messages/en/cli';
import { EXIT } from './command';
import { causeOf } from './systemError';

function giveUp(thrown: unknown): void {
  // A reader such as `head` may leave early. The work goes on, so that the exit status is true.
  if ((thrown as NodeJS.ErrnoException).code === 'EPIPE') return;
  process.stderr.write(`${cli.cannotWrite(causeOf(thrown))}\n`);
  process.exit(EXIT.output);
}

/** Gives a function that writes to standard output or error, and ends the program if it cannot. */
export function writerTo(stream: NodeJS.WriteStream & { fd: number }): (text: string) => void {
  stream.on('error', giveUp);
  if (!fstatSync(stream.fd).isFile()) return (text) => stream.write(text);
  return (text) => {
    // Node's stream takes a file write that the disk cut short for a success.
    try {
      writeFileSync(stream.fd, text);
    } catch (thrown) {
      giveUp(thrown);
    }
  };
}
