const FIRST_SIZE = 1024;

/** The same numbers in an array of at least `length`. It doubles, so growing often is cheap. */
export function grown<List extends Int32Array | Uint16Array>(list: List, length: number): List {
  if (length <= list.length) return list;
  const larger = new (list.constructor as new (length: number) => List)(
    Math.max(length, 2 * list.length),
  );
  larger.set(list);
  return larger;
}

/** Characters in one block. Blocks are never copied, so the table never needs twice its size. */
const BLOCK = 1 << 16;

/**
 * Numbers strings from 0 in the order that they are first seen, in a quarter of the memory of a Map.
 * A hash only says where to look: keys are compared in full.
 */
export class KeyTable {
  size = 0;
  /** Each key is its length, then its characters. */
  private readonly blocks: Uint16Array[] = [];
  private end = 0;
  private places = new Int32Array(FIRST_SIZE);
  private hashes = new Int32Array(FIRST_SIZE);
  /** A key's number plus one, or 0. */
  private slots = new Int32Array(2 * FIRST_SIZE);

  get bytes(): number {
    return 2 * this.end + 2 * this.places.byteLength + this.slots.byteLength;
  }

  /** A key that is new gets the number that `size` had. */
  numberOf(key: string): number {
    let hash = 0;
    for (let at = 0; at < key.length; at++) {
      hash = Math.imul(hash ^ key.charCodeAt(at), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const { slots } = this;
    let slot = hash & (slots.length - 1);
    for (; slots[slot] > 0; slot = (slot + 1) & (slots.length - 1)) {
      const known = slots[slot] - 1;
      if (this.hashes[known] === hash && this.holds(known, key)) return known;
    }
    slots[slot] = this.size + 1;
    this.store(key, hash);
    if (2 * ++this.size > slots.length) this.spreadOut();
    return this.size - 1;
  }

  private holds(number: number, key: string): boolean {
    const block = this.blocks[(this.places[number] / BLOCK) | 0];
    const from = this.places[number] % BLOCK;
    if (block[from] !== key.length) return false;
    for (let at = 0; at < key.length; at++)
      if (block[from + 1 + at] !== key.charCodeAt(at)) return false;
    return true;
  }

  private store(key: string, hash: number): void {
    const { blocks, size } = this;
    if (this.end + 1 + key.length > blocks.length * BLOCK) {
      this.end = blocks.length * BLOCK;
      blocks.push(new Uint16Array(BLOCK));
    }
    (this.places = grown(this.places, size + 1))[size] = this.end;
    (this.hashes = grown(this.hashes, size + 1))[size] = hash;
    const block = blocks[blocks.length - 1];
    const from = this.end % BLOCK;
    block[from] = key.length;
    for (let at = 0; at < key.length; at++) block[from + 1 + at] = key.charCodeAt(at);
    this.end += 1 + key.length;
  }

  private spreadOut(): void {
    const slots = (this.slots = new Int32Array(2 * this.slots.length));
    for (let number = 0; number < this.size; number++) {
      let slot = this.hashes[number] & (slots.length - 1);
      while (slots[slot] > 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = number + 1;
    }
  }
}
