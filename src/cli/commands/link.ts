import { examine } from '../../api/opening';
import { linkTo } from '../../api/writeLink';
import type { Draft } from '../../game/level/draft';
import { LIMITS } from '../../game/level/limits';
import { errorsOf } from '../../game/level/problem';
import type { Shared } from '../../game/link/code';
import { cli } from '../../messages/en/cli';
import { EXIT, UsageError, type Command } from '../io/command';
import { defaultBase } from '../io/addresses';
import { baseOption, packNameOption } from '../io/linkOptions';
import { printJson, problemsOf, warn } from '../io/report';
import { readSources, SOURCE_OPTIONS } from '../io/sources';

export const link: Command = {
  help: cli.link.help,
  mazes: 'several',
  options: {
    ...SOURCE_OPTIONS,
    base: { type: 'string' },
    pack: { type: 'string' },
    json: { type: 'boolean' },
  },
  async run(names, options, terminal) {
    const base = baseOption(options) ?? defaultBase();
    const packName = packNameOption(options);
    const print = (shared: Shared, ok: boolean) => {
      const href = linkTo(shared, base);
      if (options.json) printJson(terminal, { ok, link: href });
      else terminal.out(`${href}\n`);
    };

    const drafts: Draft[] = [];
    let allFine = true;
    for await (const source of readSources(names, options, terminal)) {
      const { problems, level } = problemsOf(source);
      warn(terminal, source.label, errorsOf(problems));
      allFine &&= level !== undefined;
      if (!source.ok) {
        if (options.json) printJson(terminal, { ok: false, problems });
      } else if (packName === undefined) {
        const { draft, shared } = source;
        // A pack's results stay one link, where a plain pack comes apart into its mazes.
        if (shared.kind !== 'pack') print(shared, level !== undefined);
        else if (!shared.results) print({ kind: 'maze', draft }, level !== undefined);
        else if (draft === shared.drafts.at(-1))
          print(
            shared,
            shared.drafts.every((one) => examine(one).level),
          );
      } else if (drafts.push(source.draft) > LIMITS.packMazes) {
        throw new UsageError(cli.link.packFull(LIMITS.packMazes));
      }
    }
    if (packName !== undefined && allFine) print({ kind: 'pack', name: packName, drafts }, true);
    return allFine ? EXIT.fine : EXIT.fault;
  },
};
