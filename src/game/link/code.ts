import type { Ending } from '../engine/replay';
import { blankGrid, draftOf, refuseGhosts, type Draft } from '../level/draft';
import { validate, type LevelMap } from '../level/levelMap';
import { LIMITS } from '../level/limits';
import { failure, type Result } from '../level/problem';
import { isGadget } from '../level/tiles';
import { finish, type Work } from '../work';
import { atMost, codeFlag, codeName, codeNumber } from './fields';
import { codeGrid } from './gridCode';
import { codeLook, hasLook } from './lookCode';
import { LINK_MODEL, type Model } from './model';
import { cleanNickname } from './nickname';
import { noteCoder, type NoteCoder } from './noteCode';
import { CodeError, Reader, type Coder } from './rangeCoder';
import { codeRules } from './rulesCode';
import { codeRun } from './runCode';
import { unseal } from './seal';

/** A run in a pack, which may have begun with more lives than its maze alone gives. */
export interface PackRun {
  readonly moves: string;
  readonly extraLives: number;
}

/** How somebody did in a pack: a run for each maze that they won. */
export interface PackResults {
  readonly name: string;
  readonly runs: readonly (PackRun | undefined)[];
}

export interface Pack {
  readonly kind: 'pack';
  readonly name: string;
  readonly drafts: readonly Draft[];
  readonly results?: PackResults;
}

export interface Challenge {
  readonly kind: 'run';
  readonly draft: Draft;
  readonly moves: string;
  /** The sender's nickname. The writer cleans it and cuts it to length. */
  readonly name?: string;
}

/** What a link carries. */
export type Shared = { readonly kind: 'maze'; readonly draft: Draft } | Challenge | Pack;

export interface Decoded {
  readonly shared: Shared;
  /** Where a run leads. Reading one plays it, so nobody need play it again. */
  readonly end?: Ending;
  /** The same for each run of a pack's results. */
  readonly ends?: readonly (Ending | undefined)[];
}

/** A code stores its form's place here, so a new one goes at the end. */
const FORMS = ['maze', 'run', 'pack', 'named run', 'results'] as const;
type Form = (typeof FORMS)[number];

/** Stands in for the value being written while reading. */
const UNKNOWN = draftOf(blankGrid(1, 1));

/** What the mazes of one link share. */
interface Coding {
  readonly coder: Coder;
  readonly model: Model;
  readonly codeNote: NoteCoder;
}

function* codeDraft(
  { coder, model, codeNote }: Coding,
  share: number,
  draft = UNKNOWN,
): Work<Draft> {
  const name = codeName(coder, draft.name);
  const author = codeName(coder, draft.author);
  const needsExtras = hasLook(draft) || draft.cells.some(isGadget);
  const { rules, hasExtras } = codeRules(coder, draft.rules, needsExtras);
  const look = hasExtras ? codeLook(coder, codeNote, draft) : {};
  const grid = yield* codeGrid(coder, model, draft, hasExtras, share);
  if (refuseGhosts(grid)) throw new CodeError('damaged');
  return draftOf(grid, { name, author, rules, ...look });
}

function formOf(shared: Shared): Form {
  if (shared.kind === 'run' && cleanNickname(shared.name ?? '')) return 'named run';
  return shared.kind === 'pack' && shared.results ? 'results' : shared.kind;
}

function codeForm(coder: Coder, form: Form): Form {
  const index = FORMS.indexOf(form);
  const coded = FORMS.at(codeFlag(coder, 2, index > 0) ? 1 + codeNumber(coder, 1, index - 1) : 0);
  if (!coded) throw new CodeError('newer');
  return coded;
}

const codeNickname = (coder: Coder, name = '') =>
  cleanNickname(codeName(coder, cleanNickname(name)));

function playable(draft: Draft): LevelMap {
  const { level } = validate(draft);
  if (!level) throw new CodeError('damaged');
  return level;
}

function* codePack(coding: Coding, share: number, pack?: Pack): Work<Pack> {
  const { coder } = coding;
  const name = codeName(coder, pack?.name ?? '');
  const length = atMost(LIMITS.packMazes, 1 + codeNumber(coder, 3, (pack?.drafts.length ?? 0) - 1));
  const drafts: Draft[] = [];
  for (let at = 0; at < length; at++)
    drafts.push(yield* codeDraft(coding, share / length, pack?.drafts[at]));
  return { kind: 'pack', name, drafts };
}

/** Points earn one life in a whole pack, and none in a maze that has a single life. */
const mostExtraLives = ({ drafts }: Pack, at: number): number =>
  at > 0 && drafts.slice(0, at + 1).some(({ rules }) => rules.lives > 1) ? 1 : 0;

function* codeResults(coder: Coder, pack: Pack, results?: PackResults): Work<Decoded> {
  const name = codeNickname(coder, results?.name);
  const runs: (PackRun | undefined)[] = pack.drafts.map(() => undefined);
  const ends: (Ending | undefined)[] = pack.drafts.map(() => undefined);
  for (const [at, draft] of pack.drafts.entries()) {
    const run = results?.runs[at];
    if (!codeFlag(coder, 12, run !== undefined)) continue;
    const extraLives = codeNumber(coder, 0, run?.extraLives ?? 0);
    const share = 0.5 / pack.drafts.length;
    const { moves, end } = yield* codeRun(coder, playable(draft), run?.moves, extraLives, share);
    runs[at] = { moves, extraLives };
    ends[at] = extraLives > mostExtraLives(pack, at) ? { ...end, status: 'lost' } : end;
  }
  return { shared: { ...pack, results: { name, runs } }, ends };
}

export function* codeShared(coder: Coder, model: Model, shared: Shared): Work<Decoded> {
  const coding = { coder, model, codeNote: noteCoder(coder) };
  const form = codeForm(coder, formOf(shared));
  const pack = shared.kind === 'pack' ? shared : undefined;
  if (form === 'pack') return { shared: yield* codePack(coding, 1, pack) };
  if (form === 'results')
    return yield* codeResults(coder, yield* codePack(coding, 0.5, pack), pack?.results);
  const given = shared.kind === 'pack' ? undefined : shared.draft;
  const draft = yield* codeDraft(coding, form === 'maze' ? 1 : 0, given);
  if (form === 'maze') return { shared: { kind: 'maze', draft } };
  const run = shared.kind === 'run' ? shared : undefined;
  const name = form === 'named run' ? codeNickname(coder, run?.name) : '';
  const { moves, end } = yield* codeRun(coder, playable(draft), run?.moves);
  return { shared: { kind: 'run', draft, moves, ...(name && { name }) }, end };
}

const DAMAGED = failure({ code: 'damaged-link' });
const NEWER = failure({ code: 'newer-link' });

export function* readingCode(code: string): Work<Result<Decoded>> {
  try {
    const reader = new Reader(unseal(code));
    const decoded = yield* codeShared(reader, LINK_MODEL, { kind: 'maze', draft: UNKNOWN });
    return reader.atEnd() ? { ok: true, ...decoded } : DAMAGED;
  } catch (thrown) {
    if (!(thrown instanceof CodeError)) throw thrown;
    return thrown.reason === 'newer' ? NEWER : DAMAGED;
  }
}

export const readCode = (code: string): Result<Decoded> => finish(readingCode(code));

/** Whether a code is a challenge or a pack's results, told from its first digits alone. */
export function holdsRuns(code: string): boolean {
  try {
    return !['maze', 'pack'].includes(codeForm(new Reader(unseal(code)), 'maze'));
  } catch (thrown) {
    if (thrown instanceof CodeError) return false;
    throw thrown;
  }
}
