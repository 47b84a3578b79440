/**
 * A binary range coder whose digits are letters and numerals. Every value here is a whole number
 * below 2^53, so all JavaScript engines agree on it.
 */
export const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
export const BASE = DIGITS.length;
const WINDOW_DIGITS = 7;
export const TOP_DIGIT = 56_800_235_584; // 62^6
export const WINDOW = TOP_DIGIT * BASE;

/** Chances are out of this. */
export const CERTAIN = 65_536;

/** One walk over a format serves both ways: writing passes each bit in, reading ignores it. */
export interface Coder {
  bit(chanceOfOne: number, bit: number): number;
}

export class CodeError extends Error {
  readonly reason: 'damaged' | 'newer';
  constructor(reason: 'damaged' | 'newer') {
    super(reason);
    this.reason = reason;
  }
}

export class Reader implements Coder {
  private readonly text: string;
  private next = 0;
  private offset = 0;
  private range = 1;

  constructor(text: string) {
    this.text = text;
    while (this.next < WINDOW_DIGITS) this.shift();
  }

  bit(chanceOfOne: number): number {
    const split = Math.floor(this.range / CERTAIN) * chanceOfOne;
    const bit = this.offset < split ? 1 : 0;
    if (!bit) this.offset -= split;
    this.range = bit ? split : this.range - split;
    while (this.range < TOP_DIGIT) this.shift();
    return bit;
  }

  private shift(): void {
    if (this.atEnd()) throw new CodeError('damaged');
    this.offset = this.offset * BASE + DIGITS.indexOf(this.text[this.next++] ?? '0');
    this.range *= BASE;
  }

  /** Whether exactly the digits that a writer would have made have been used. */
  atEnd(): boolean {
    return this.next === this.text.length + WINDOW_DIGITS - 1;
  }
}
