import type { Gambler } from './gambler';
import type { Terminal } from './terminal';

/** Alternates the turns, and returns the winner: whoever takes the last item. */
export async function play(first: Gambler, second: Gambler, terminal: Terminal): Promise<Gambler> {
  let [current, next] = [first, second];
  for (;;) {
    const before = current.query(terminal);
    const left = await current.move();
    terminal.print(`${current} takes ${before - left}.`);
    if (left === 0) return current;
    [current, next] = [next, current];
  }
}
