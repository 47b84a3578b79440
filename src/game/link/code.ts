import { blankGrid, draftOf, refuseGhosts, type Draft } from '../level/draft';
import { validate } from '../level/levelMap';
import { LIMITS } from '../level/limits';
import { failure, type Result } from '../level/problem';
import { atMost, codeFlag, codeName, codeNumber } from './fields';
import { codeGrid } from './gridCode';
import { CodeError, DIGITS, Reader, Writer, type Coder } from './rangeCoder';
import { codeRules } from './rulesCode';
import { codeRun } from './runCode';

/** What a link carries. */
export type Shared =
  | { readonly kind: 'maze'; readonly draft: Draft }
  | { readonly kind: 'run'; readonly draft: Draft; readonly moves: string }
  | { readonly kind: 'pack'; readonly name: string; readonly drafts: readonly Draft[] };

const KINDS = ['maze', 'run', 'pack'] as const;
const VERSION = 1;
const SEAL_DIGITS = 5;
const CHECKSUMS = 1 << 24;
/** Stands in for the value being written while reading. */
const UNKNOWN = draftOf(blankGrid(1, 1));

/** CRC-24, with the OpenPGP polynomial, of the version and then each character. */
function checksum(version: number, body: string): number {
  let crc = 0xb704ce;
  for (let at = -1; at < body.length; at++) {
    crc ^= (at < 0 ? version : body.charCodeAt(at)) << 16;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc & 0x800000 ? 0x1864cfb : 0);
  }
  return crc;
}

/** Puts the version and checksum in front. Every version keeps this part as it is. */
export function seal(body: string, version = VERSION): string {
  let number = version * CHECKSUMS + checksum(version, body);
  let code = body;
  for (let digit = 0; digit < SEAL_DIGITS; digit++, number = Math.floor(number / DIGITS.length)) {
    code = DIGITS[number % DIGITS.length] + code;
  }
  return code;
}

function unseal(code: string): string {
  const body = code.slice(SEAL_DIGITS);
  if (!/^[0-9A-Za-z]+$/.test(code) || body === '') throw new CodeError('damaged');
  let number = 0;
  for (const digit of code.slice(0, SEAL_DIGITS))
    number = number * DIGITS.length + DIGITS.indexOf(digit);
  const version = Math.floor(number / CHECKSUMS);
  if (number % CHECKSUMS !== checksum(version, body)) throw new CodeError('damaged');
  if (version !== VERSION) throw new CodeError(version > VERSION ? 'newer' : 'damaged');
  return body;
}

function codeDraft(coder: Coder, draft = UNKNOWN): Draft {
  const name = codeName(coder, draft.name);
  const author = codeName(coder, draft.author);
  const rules = codeRules(coder, draft.rules);
  const grid = codeGrid(coder, draft);
  if (refuseGhosts(grid)) throw new CodeError('damaged');
  return draftOf(grid, { name, author, rules });
}

function codeShared(coder: Coder, shared: Shared): Shared {
  const index = KINDS.indexOf(shared.kind);
  const kind = KINDS.at(codeFlag(coder, 2, index > 0) ? 1 + codeNumber(coder, 1, index - 1) : 0);
  if (!kind) throw new CodeError('newer');
  if (kind === 'pack') {
    const pack = shared.kind === 'pack' ? shared : { name: '', drafts: [] };
    const name = codeName(coder, pack.name);
    const length = atMost(LIMITS.packMazes, 1 + codeNumber(coder, 3, pack.drafts.length - 1));
    return {
      kind,
      name,
      drafts: Array.from({ length }, (_, at) => codeDraft(coder, pack.drafts[at])),
    };
  }
  const draft = codeDraft(coder, shared.kind === 'pack' ? undefined : shared.draft);
  if (kind === 'maze') return { kind, draft };
  const { level } = validate(draft);
  if (!level) throw new CodeError('damaged');
  return { kind, draft, moves: codeRun(coder, level, shared.kind === 'run' ? shared.moves : '') };
}

export function writeCode(shared: Shared): string {
  const writer = new Writer();
  codeShared(writer, shared);
  return seal(writer.finish());
}

export const DAMAGED = failure(
  'damaged-link',
  'This link is damaged: part of it is missing or has changed. Ask for it to be sent again.',
);
const NEWER = failure('newer-link', 'This link was made by a newer version of Mazemunch.');

export function readCode(code: string): Result<{ shared: Shared }> {
  try {
    const reader = new Reader(unseal(code));
    const shared = codeShared(reader, { kind: 'maze', draft: UNKNOWN });
    return reader.atEnd() ? { ok: true, shared } : DAMAGED;
  } catch (thrown) {
    if (!(thrown instanceof CodeError)) throw thrown;
    return thrown.reason === 'newer' ? NEWER : DAMAGED;
  }
}
