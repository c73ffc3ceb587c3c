import { Gambler } from './gambler';

/** The computer. Whoever is left a multiple of limit + 1 loses, so it leaves one when it can. */
export class Pen extends Gambler {
  override move(): number {
    const surplus = this.heap.get() % (this.limit + 1);
    return this.heap.get(Math.max(surplus, 1));
  }
}
