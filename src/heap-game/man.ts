import { Gambler } from './gambler';
import type { Heap } from './heap';
import type { Terminal } from './terminal';

/** A person at the keyboard. */
export class Man extends Gambler {
  readonly #terminal: Terminal;

  constructor(heap: Heap, limit: number, name: string, terminal: Terminal) {
    super(heap, limit, name);
    this.#terminal = terminal;
  }

  override move(): number {
    const most = Math.min(this.limit, this.heap.get());
    while (true) {
      const n = Number(this.#terminal.ask());
      if (Number.isInteger(n) && n >= 1 && n <= most) return this.heap.get(n);
      this.#terminal.print(`Please type a whole number from 1 to ${most}.`);
    }
  }
}
