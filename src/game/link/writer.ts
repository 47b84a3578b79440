import { BASE, CERTAIN, DIGITS, TOP_DIGIT, WINDOW, type Coder } from './rangeCoder';

/** The writing half of the range coder. */
export class Writer implements Coder {
  private readonly digits: number[] = [];
  private low = 0;
  private range = WINDOW;

  bit(chanceOfOne: number, bit: number): number {
    const split = Math.floor(this.range / CERTAIN) * chanceOfOne;
    if (!bit) this.low += split;
    this.range = bit ? split : this.range - split;
    while (this.range < TOP_DIGIT) this.shift();
    return bit;
  }

  private shift(): void {
    const { digits } = this;
    digits.push(Math.floor(this.low / TOP_DIGIT));
    for (let at = digits.length - 1; digits[at] >= BASE; at--) {
      digits[at] -= BASE;
      digits[at - 1]++;
    }
    this.low = (this.low % TOP_DIGIT) * BASE;
    this.range *= BASE;
  }

  /** The range spans a whole digit, so one more digit, followed by unwritten zeros, lands in it. */
  finish(): string {
    this.low = Math.ceil(this.low / TOP_DIGIT) * TOP_DIGIT;
    this.shift();
    return new TextDecoder().decode(
      new Uint8Array(this.digits).map((digit) => DIGITS.charCodeAt(digit)),
    );
  }
}
