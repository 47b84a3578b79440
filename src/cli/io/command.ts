import type { ParseArgsConfig } from 'node:util';
import { cli, type CommandHelp } from '../../messages/en/cli';

export const EXIT = { fine: 0, fault: 1, usage: 2, output: 3 } as const;

export class UsageError extends Error {}

/** The outside world, so that tests can stand in for it. */
export interface Terminal {
  readonly stdin: AsyncIterable<Uint8Array>;
  readonly colour: boolean;
  out(text: string): void;
  err(text: string): void;
}

export type Options = Partial<Record<string, string | boolean>>;

export interface Command {
  readonly help: CommandHelp;
  readonly mazes: 'none' | 'one' | 'several';
  readonly options: NonNullable<ParseArgsConfig['options']>;
  /** The value of each option that may be given without one. */
  readonly whenBare?: ReadonlyMap<string, string>;
  /** The likely cause of more arguments than it takes. */
  readonly adviceOnExtraWords?: string;
  run(mazes: readonly string[], options: Options, terminal: Terminal): Promise<number>;
}

export function wholeOption(
  options: Options,
  name: string,
  fallback: number,
  most: number,
): number {
  const typed = options[name];
  if (typed === undefined) return fallback;
  if (/^\d+$/.test(String(typed)) && Number(typed) <= most) return Number(typed);
  throw new UsageError(cli.usage.wholeNumber(name, most));
}

export function choiceOption<T extends string>(
  options: Options,
  name: string,
  choices: readonly T[],
): T | undefined {
  const typed = options[name];
  const choice = choices.find((known) => known === typed);
  if (typed === undefined || choice) return choice;
  throw new UsageError(cli.usage.choice(name, choices));
}
