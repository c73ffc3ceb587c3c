import { play } from './game';
import { Heap } from './heap';
import { Man } from './man';
import { Pen } from './pen';
import { terminal } from './standard-terminal';

function main(args: readonly string[]): number {
  const [size = 21, limit = 3] = args.map(Number);
  if (args.length > 2 || ![size, limit].every((n) => Number.isSafeInteger(n) && n >= 1)) {
    console.error('Usage: npm run heap SIZE LIMIT, with two whole numbers from 1 up');
    return 2;
  }
  const heap = new Heap(size);
  const man = new Man(heap, limit, 'Man', terminal);
  const pen = new Pen(heap, limit, 'Pen');
  terminal.print(`Take 1 to ${limit} items in turn. Whoever takes the last one wins.`);
  terminal.print(`${play(man, pen, terminal)} wins.`);
  return 0;
}

process.exitCode = main(process.argv.slice(2));
