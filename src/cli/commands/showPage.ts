import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Draft } from '../../game/level/draft';
import { LIMITS } from '../../game/level/limits';
import type { Shared } from '../../game/link/code';
import { nameOf } from '../../game/link/nameOf';
import { MOST_PAGE_BYTES, writeSavedPage } from '../../game/link/savedPage';
import { writeCode } from '../../game/link/writeCode';
import { cli } from '../../messages/en/cli';
import { EXIT, UsageError, type Command } from '../io/command';
import { baseOption, packNameOption } from '../io/linkOptions';
import { playable, warn } from '../io/report';
import { readSources } from '../io/sources';

/** The very file that the site fetches. */
function readTemplate(): string {
  const assets = fileURLToPath(new URL('../site/assets', import.meta.url));
  const [name] = readdirSync(assets).filter((file) => file.startsWith('player-'));
  return readFileSync(join(assets, name), 'utf8');
}

/** Prints one web page that plays every maze named, or nothing if any cannot be played. */
export const showPage: Command['run'] = async (names, options, terminal) => {
  const base = baseOption(options);
  const packName = packNameOption(options);
  const drafts: Draft[] = [];
  const wholes = new Set<Shared>();
  let allPlay = true;
  for await (const source of readSources(names, options, terminal)) {
    if (!playable(source, options, terminal)) allPlay = false;
    if (!source.ok) continue;
    warn(terminal, source.label, source.notices);
    wholes.add(source.shared);
    if (drafts.push(source.draft) > LIMITS.packMazes)
      throw new UsageError(cli.link.packFull(LIMITS.packMazes));
  }
  if (!allPlay) return EXIT.fault;

  // One link goes in as it is, so a challenge keeps its run and a pack its name.
  const [only] = wholes.size === 1 && packName === undefined ? wholes : [];
  const shared: Shared = only ?? { kind: 'pack', name: packName ?? '', drafts };
  const page = writeSavedPage(readTemplate(), {
    code: writeCode(shared),
    title: nameOf(shared),
    site: base ? new URL(base).href.split('#')[0] : import.meta.env.PUBLIC_ADDRESS,
  });
  if (page) terminal.out(page);
  else terminal.err(`${cli.show.tooLarge(MOST_PAGE_BYTES / 1000)}\n`);
  return page ? EXIT.fine : EXIT.fault;
};
