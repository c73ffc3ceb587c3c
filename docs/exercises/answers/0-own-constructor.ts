import { Gambler } from '../../../src/heap-game/gambler';
import type { Heap } from '../../../src/heap-game/heap';

/** Takes the same amount on every turn, if it may. */
export class Stubborn extends Gambler {
  readonly #amount: number;

  constructor(heap: Heap, limit: number, name: string, amount: number) {
    super(heap, limit, name);
    this.#amount = amount;
  }

  override move(): number {
    return this.heap.get(Math.min(this.#amount, this.limit, this.heap.get()));
  }
}
