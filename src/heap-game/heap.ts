/** The one heap that both gamblers take from. */
export class Heap {
  #size: number;

  constructor(size: number) {
    this.#size = size;
  }

  /** Removes n items and returns what is left. With no n, it only looks. */
  get(n = 0): number {
    if (!Number.isInteger(n) || n < 0 || n > this.#size) {
      throw new RangeError(`Cannot take ${n} from a heap of ${this.#size}.`);
    }
    this.#size -= n;
    return this.#size;
  }
}
