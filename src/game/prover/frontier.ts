/** Scratch space for many short breadth-first searches, each costing only what it visits. */
export class Frontier {
  /** What has been found so far, nearest first; the first `size` are valid. */
  readonly found: Int32Array;
  readonly depth: Int32Array;
  size = 0;
  private readonly marks: Int32Array;
  private mark = 0;

  constructor(length: number) {
    this.found = new Int32Array(length);
    this.depth = new Int32Array(length);
    this.marks = new Int32Array(length);
  }

  clear(): void {
    this.mark++;
    this.size = 0;
  }

  has(node: number): boolean {
    return this.marks[node] === this.mark;
  }

  add(node: number, depth: number): void {
    this.marks[node] = this.mark;
    this.depth[node] = depth;
    this.found[this.size++] = node;
  }
}
