import type { Gambler } from './gambler';
import type { Terminal } from './terminal';

/** Alternates the turns, and returns the winner: whoever takes the last item. */
export function play(first: Gambler, second: Gambler, terminal: Terminal): Gambler {
  let current = first;
  while (true) {
    const before = current.query(terminal);
    const left = current.move();
    terminal.print(`${current} takes ${before - left}.`);
    if (left === 0) return current;
    current = current === first ? second : first;
  }
}
