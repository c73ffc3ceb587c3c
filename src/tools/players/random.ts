import { createHash } from 'node:crypto';

/** Random choices that a seed makes repeatable, which `Math.random` cannot. */
export class Random {
  #bytes: Uint8Array;
  #used = 0;

  constructor(seed: number | string) {
    this.#bytes = hash(String(seed));
  }

  /** A whole number from 0 up to, but not including, the limit. */
  below(limit: number): number {
    if (this.#used === this.#bytes.length) {
      this.#bytes = hash(this.#bytes);
      this.#used = 0;
    }
    const fraction =
      new DataView(this.#bytes.buffer, this.#bytes.byteOffset).getUint32(this.#used) / 2 ** 32;
    this.#used += 4;
    return Math.floor(fraction * limit);
  }

  pick<T>(items: readonly T[]): T {
    const item = items[this.below(items.length)];
    if (item === undefined) throw new RangeError('There is nothing to pick from.');
    return item;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    const drawn: T[] = [];
    while (left.length > 0) drawn.push(...left.splice(this.below(left.length), 1));
    return drawn;
  }
}

function hash(data: string | Uint8Array): Uint8Array {
  return createHash('sha512').update(data).digest();
}
