import type { Ending } from '../engine/replay';
import { blankGrid, draftOf, refuseGhosts, type Draft } from '../level/draft';
import { validate } from '../level/levelMap';
import { LIMITS } from '../level/limits';
import { failure, type Result } from '../level/problem';
import { isGadget } from '../level/tiles';
import { finish, type Work } from '../work';
import { atMost, codeFlag, codeName, codeNumber } from './fields';
import { codeGrid } from './gridCode';
import { codeLook, hasLook } from './lookCode';
import { LINK_MODEL, type Model } from './model';
import { noteCoder, type NoteCoder } from './noteCode';
import { CodeError, Reader, Writer, type Coder } from './rangeCoder';
import { codeRules } from './rulesCode';
import { codeRun } from './runCode';
import { seal, unseal } from './seal';

/** What a link carries. */
export type Shared =
  | { readonly kind: 'maze'; readonly draft: Draft }
  | { readonly kind: 'run'; readonly draft: Draft; readonly moves: string }
  | { readonly kind: 'pack'; readonly name: string; readonly drafts: readonly Draft[] };

export interface Decoded {
  readonly shared: Shared;
  /** Where a run leads. Reading one plays it, so nobody need play it again. */
  readonly end?: Ending;
}

const KINDS = ['maze', 'run', 'pack'] as const;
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

function* codeShared(coder: Coder, model: Model, shared: Shared): Work<Decoded> {
  const coding = { coder, model, codeNote: noteCoder(coder) };
  const index = KINDS.indexOf(shared.kind);
  const kind = KINDS.at(codeFlag(coder, 2, index > 0) ? 1 + codeNumber(coder, 1, index - 1) : 0);
  if (!kind) throw new CodeError('newer');
  if (kind === 'pack') {
    const pack = shared.kind === 'pack' ? shared : { name: '', drafts: [] };
    const name = codeName(coder, pack.name);
    const length = atMost(LIMITS.packMazes, 1 + codeNumber(coder, 3, pack.drafts.length - 1));
    const drafts: Draft[] = [];
    for (let at = 0; at < length; at++)
      drafts.push(yield* codeDraft(coding, 1 / length, pack.drafts[at]));
    return { shared: { kind, name, drafts } };
  }
  const draft = yield* codeDraft(
    coding,
    kind === 'maze' ? 1 : 0,
    shared.kind === 'pack' ? undefined : shared.draft,
  );
  if (kind === 'maze') return { shared: { kind, draft } };
  const { level } = validate(draft);
  if (!level) throw new CodeError('damaged');
  const { moves, end } = yield* codeRun(coder, level, shared.kind === 'run' ? shared.moves : '');
  return { shared: { kind, draft, moves }, end };
}

/** Another model is only for fitting and measuring: nothing reads the code that it gives. */
export function* writingCode(shared: Shared, model = LINK_MODEL): Work<string> {
  const writer = new Writer();
  yield* codeShared(writer, model, shared);
  return seal(writer.finish());
}

export const writeCode = (shared: Shared): string => finish(writingCode(shared));

export const DAMAGED = failure({ code: 'damaged-link' });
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
