import { Gambler } from '../../../src/heap-game/gambler';

/** Takes the same amount on every turn, if it may. */
export class Stubborn extends Gambler {
  readonly #amount: number = 1;

  override move(): number {
    return this.heap.get(Math.min(this.#amount, this.limit, this.heap.get()));
  }
}
