import { examine, type Examined } from '../../api/opening';
import type { Remark } from '../../api/problems';
import type { LevelMap } from '../../game/level/levelMap';
import { errorsOf } from '../../game/level/problem';
import type { Options, Terminal } from './command';
import type { Source } from './sources';

export const printJson = (terminal: Terminal, value: object): void =>
  terminal.out(`${JSON.stringify(value)}\n`);

export function warn(terminal: Terminal, label: string, problems: readonly Remark[]): void {
  for (const { severity, message } of problems) terminal.err(`${label}: ${severity}: ${message}\n`);
}

export const problemsOf = (source: Source): Examined =>
  source.ok ? examine(source.draft, source.notices) : { problems: [source.problem] };

/** The level of a source, or undefined after saying why it cannot be played. */
export function playable(
  source: Source,
  options: Options,
  terminal: Terminal,
): LevelMap | undefined {
  const { problems, level } = problemsOf(source);
  if (level) return level;
  if (options.json) printJson(terminal, { ok: false, problems });
  else warn(terminal, source.label, errorsOf(problems));
  return undefined;
}
