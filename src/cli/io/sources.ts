import { createReadStream, existsSync } from 'node:fs';
import { worded, type Opened } from '../../api/opening';
import { remark, remarkOn, type Remark, type Remarked } from '../../api/problems';
import { decodeText, MOST_FILE_BYTES } from '../../game/import/decode';
import { fileContent, MOST_CARRIER_BYTES, type FileContent } from '../../game/import/fileContent';
import { importingPlain } from '../../game/import/importPlain';
import { cleanName, type Draft } from '../../game/level/draft';
import { LIMITS } from '../../game/level/limits';
import { error } from '../../game/level/problem';
import { readCode, type Shared } from '../../game/link/code';
import { bareCodeIn } from '../../game/link/findLink';
import { fragmentOf } from '../../game/link/link';
import { finish } from '../../game/work';
import { cli } from '../../messages/en/cli';
import type { Command, Options, Terminal } from './command';
import type { Contents } from './contentReader';
import { warn } from './report';
import { causeOf } from './systemError';
import { filesMatching, hasWildcard } from './wildcards';

export const SOURCE_OPTIONS: Command['options'] = {
  legend: { type: 'string' },
  'skip-top': { type: 'string' },
  'skip-bottom': { type: 'string' },
};

/** One maze as the user named it. A pack's link, or a file of several, gives one for each of its mazes. */
export type Source = { readonly label: string } & Remarked<{
  readonly draft: Draft;
  readonly notices: readonly Remark[];
  /** The run that a challenge, or a pack's results, has for it. */
  readonly moves?: string;
  readonly extraLives?: number;
  /** All that its link or file holds. */
  readonly shared: Shared;
}>;

const unreadable = (message: string) =>
  ({ ok: false, problem: remark('error', 'unreadable', message) }) as const;

/** Stops just past the limit, so that a huge or endless file is refused at once. */
async function readBytes(
  name: string,
  most: number,
  terminal: Terminal,
): Promise<Remarked<{ bytes: Uint8Array }>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of name === '-' ? terminal.stdin : createReadStream(name)) {
      chunks.push(chunk);
      if ((size += chunk.length) > most) break;
    }
    return { ok: true, bytes: Buffer.concat(chunks) };
  } catch (thrown) {
    const isFolder = (thrown as NodeJS.ErrnoException).code === 'EISDIR';
    return unreadable(isFolder ? cli.source.isFolder : cli.source.cannotRead(causeOf(thrown)));
  }
}

/** The text of a file, or of standard input for `-`. */
export async function readText(
  name: string,
  terminal: Terminal,
): Promise<Remarked<{ text: string }>> {
  const file = await readBytes(name, MOST_FILE_BYTES, terminal);
  if (!file.ok) return file;
  if (file.bytes.length <= MOST_FILE_BYTES) return { ok: true, text: decodeText(file.bytes) };
  return { ok: false, problem: remarkOn(error({ code: 'too-long' })) };
}

async function readContent(name: string, terminal: Terminal): Promise<Remarked<FileContent>> {
  const file = await readBytes(name, MOST_CARRIER_BYTES, terminal);
  if (!file.ok) return file;
  const content = await fileContent(file.bytes);
  return content.ok ? content : { ok: false, problem: remarkOn(content.problem) };
}

type Read = (content: FileContent) => Contents | Promise<Contents>;

/** The readers of other formats take long to load, and most mazes need none of them. */
async function readerFor(options: Options): Promise<Read> {
  const thorough = async () => (await import('./contentReader')).contentReader(options);
  if (Object.keys(SOURCE_OPTIONS).some((name) => name in options)) return thorough();
  return async (content) => {
    const plain = 'text' in content && finish(importingPlain(content.text));
    return plain ? { opened: [worded(plain)] } : (await thorough())(content);
  };
}

const NO_MATCH = unreadable(cli.source.noMatch);

/** What one argument stands for. A file of that very name comes before any other meaning. */
async function* open(
  name: string,
  read: Read,
  terminal: Terminal,
): AsyncGenerator<[label: string, contents: Contents]> {
  const label = name === '-' ? cli.source.stdin : cleanName(name);
  const isFile = name === '-' || existsSync(name);
  if (!isFile && fragmentOf(name)) return yield [cli.source.link, await read({ text: name })];
  const asCode = isFile ? undefined : readCode(bareCodeIn(name) ?? name);
  if (asCode?.ok) yield [label, { opened: [{ ...asCode, notices: [] }] }];
  else if (!isFile && hasWildcard(name)) {
    const files = (await filesMatching(name)).filter(existsSync);
    if (files.length === 0) yield [label, { opened: [NO_MATCH] }];
    for (const file of files) yield* open(file, read, terminal);
  } else {
    const file = await readContent(name, terminal);
    yield [label, file.ok ? await read(file) : { opened: [file] }];
  }
}

function sourcesOf(label: string, opened: Opened): Source[] {
  if (!opened.ok) return [{ label, ...opened }];
  const { shared, notices } = opened;
  if (shared.kind !== 'pack') return [{ label, ok: true, notices, shared, ...shared }];
  return shared.drafts.map((draft, at) => ({
    label: cli.source.inPack(label, at + 1),
    ok: true,
    draft,
    notices,
    shared,
    ...shared.results?.runs[at],
  }));
}

/** Several grids of one file count as a pack, where a pack can hold them. */
function sourcesOfAll(label: string, all: readonly Opened[]): Source[] {
  if (all.length === 1) return sourcesOf(label, all[0]);
  const sources = all.flatMap((one, at) => sourcesOf(cli.source.inPack(label, at + 1), one));
  const drafts = sources.flatMap((source) => (source.ok ? [source.draft] : []));
  if (drafts.length > LIMITS.packMazes) return sources;
  const shared: Shared = { kind: 'pack', name: '', drafts };
  return sources.map((source) => (source.ok ? { ...source, shared } : source));
}

export async function* readSources(
  names: readonly string[],
  options: Options,
  terminal: Terminal,
): AsyncGenerator<Source> {
  const read = await readerFor(options);
  for (const name of names) {
    for await (const [label, { opened, remarks = [] }] of open(name, read, terminal)) {
      warn(terminal, label, remarks);
      yield* sourcesOfAll(label, opened);
    }
  }
}
