#!/usr/bin/env node
import { writerTo } from './io/output';
import { run } from './run';

process.exitCode = await run(process.argv.slice(2), {
  get stdin() {
    return process.stdin;
  },
  colour: process.stdout.isTTY && process.stdout.hasColors(),
  out: writerTo(process.stdout),
  err: writerTo(process.stderr),
});
