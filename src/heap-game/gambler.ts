import type { Heap } from './heap';
import type { Terminal } from './terminal';

/** What all gamblers share. How much to take is left to each subclass. */
export abstract class Gambler {
  constructor(
    protected readonly heap: Heap,
    protected readonly limit: number,
    protected readonly name: string,
  ) {}

  /** Shows the state that a move starts from, and returns the heap's size. */
  query(terminal: Terminal): number {
    terminal.print(`The heap holds ${this.heap.get()}. ${this.name} to move.`);
    return this.heap.get();
  }

  /** Takes 1 to `limit` items, and returns the heap's size. */
  abstract move(): number;

  toString(): string {
    return this.name;
  }
}
