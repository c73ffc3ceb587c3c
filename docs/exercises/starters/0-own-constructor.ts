import { Gambler } from '../../../src/heap-game/gambler';
import { Heap } from '../../../src/heap-game/heap';

/** Takes the same amount on every turn, if it may. */
export class Stubborn extends Gambler {
  readonly #amount: number = 1;

  override move(): number {
    return this.heap.get(Math.min(this.#amount, this.limit, this.heap.get()));
  }
}

// To try your class, take the // off the next line, and run the file.
// console.log(new Stubborn(new Heap(10), 3, 'first', 2).move());
