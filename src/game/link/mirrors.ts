const MISS_BANDS = [0, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2];

/** Watches how well a reflection of the cells coded so far has foretold them. */
export class Mirror {
  private readonly width: number;
  private readonly imageOf: (x: number, y: number) => number;
  private readonly missed: Uint8Array;
  private misses = 0;
  private cell = 0;
  /** What the reflection says of the current cell, or -1 when it has not been coded yet. */
  image = -1;

  constructor(width: number, height: number, flipX: boolean, flipY: boolean) {
    this.width = width;
    this.missed = new Uint8Array(width * (height + 1) + 1);
    this.imageOf = (x, y) => (flipY ? height - 1 - y : y) * width + (flipX ? width - 1 - x : x);
  }

  /** Moves to a cell and gives its case: the image, the misses so far, and any miss next door. */
  clue(values: Uint8Array, x: number, y: number): number {
    const cell = (this.cell = y * this.width + x);
    const image = this.imageOf(x, y);
    this.image = image < cell ? values[image] : -1;
    if (this.image < 0) return 0;
    const missedNearby = this.missed[cell + this.width - 1] | this.missed[cell];
    return 1 + (this.image * 4 + (MISS_BANDS[this.misses] ?? 3)) * 2 + missedNearby;
  }

  learn(value: number): void {
    if (this.image < 0 || this.image === value) return;
    this.misses++;
    this.missed[this.cell + this.width] = 1;
  }
}
