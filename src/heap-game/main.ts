import { createInterface } from 'node:readline';
import { play } from './game';
import { Heap } from './heap';
import { Man } from './man';
import { Pen } from './pen';
import type { Terminal } from './terminal';

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

const terminal: Terminal = {
  print: console.log,
  async ask(): Promise<string> {
    process.stdout.write('> ');
    const line = await lines.next();
    if (line.done) return quit('\nThe input ended before the game did.', 1);
    if (!process.stdin.isTTY) console.log(line.value);
    return line.value;
  },
};

function quit(message: string, status: number): never {
  console.error(message);
  process.exit(status);
}

async function main(args: readonly string[]): Promise<void> {
  const [size = 21, limit = 3] = args.map(Number);
  if (args.length > 2 || ![size, limit].every((n) => Number.isSafeInteger(n) && n >= 1)) {
    quit('Usage: npm run heap SIZE LIMIT, with two whole numbers from 1 up', 2);
  }
  const heap = new Heap(size);
  terminal.print(`Take 1 to ${limit} items in turn. Whoever takes the last one wins.`);
  const man = new Man(heap, limit, 'Man', terminal);
  const pen = new Pen(heap, limit, 'Pen');
  terminal.print(`${await play(man, pen, terminal)} wins.`);
  process.stdin.destroy();
}

process.stdout.on('error', () => process.exit(1));
void main(process.argv.slice(2));
