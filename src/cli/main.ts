#!/usr/bin/env node
import { run } from './run';

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (failure: NodeJS.ErrnoException) => {
  if (failure.code !== 'EPIPE') throw failure;
  process.exit();
});

process.exitCode = await run(process.argv.slice(2), {
  get stdin() {
    return process.stdin;
  },
  colour: process.stdout.isTTY && process.stdout.hasColors(),
  out: (text) => process.stdout.write(text),
  err: (text) => process.stderr.write(text),
});
