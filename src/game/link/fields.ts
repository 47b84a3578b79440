import { cleanName } from '../level/draft';
import { LIMITS } from '../level/limits';
import { Predictor } from './predictor';
import { CERTAIN, CodeError, type Coder } from './rangeCoder';

/** A flag that is set about `sixteenths` of the time. */
export const codeFlag = (coder: Coder, sixteenths: number, flag: boolean): boolean =>
  coder.bit((sixteenths * CERTAIN) / 16, flag ? 1 : 0) === 1;

function codeBits(coder: Coder, count: number, value: number): number {
  let coded = 0;
  for (let place = count - 1; place >= 0; place--) {
    coded = coded * 2 + coder.bit(CERTAIN / 2, (value >>> place) & 1);
  }
  return coded;
}

/** A 32-bit whole number, in bands that start `bits` wide and double: small ones cost least. */
export function codeNumber(coder: Coder, bits: number, value: number): number {
  let floor = 0;
  for (let size = bits; size <= 32; size++) {
    const band = size === 32 ? 0x1_0000_0000 : (1 << size) >>> 0;
    if (!codeFlag(coder, 5, value >= floor + band))
      return floor + codeBits(coder, size, value - floor);
    floor += band;
  }
  throw new CodeError('damaged');
}

/** Stops before anything is allocated for a size that no writer makes. */
export function atMost(limit: number, value: number): number {
  if (value > limit) throw new CodeError('damaged');
  return value;
}

const COMMON = " eatonisrlhdcumpgfywbzkvxjqTSMACBPLDRGHEFINWOKJUVYZQX0123456789-'.,!";

export function codeName(coder: Coder, name: string): string {
  if (!codeFlag(coder, 2, name !== '')) return '';
  const chars = Array.from(name);
  const length = atMost(LIMITS.nameLength, 1 + codeNumber(coder, 4, chars.length - 1));
  const rare = new Predictor(coder, [{ cases: 1, stiffness: 4, priors: [-16] }]);
  let coded = '';
  for (let at = 0; at < length; at++) {
    const char = chars[at] ?? ' ';
    const rank = COMMON.indexOf(char);
    coded += rare.code([0], rank < 0)
      ? String.fromCodePoint(atMost(0x10ffff, codeNumber(coder, 11, char.codePointAt(0) ?? 0)))
      : COMMON[atMost(COMMON.length - 1, codeNumber(coder, 3, rank))];
  }
  return cleanName(coded);
}
