import { text } from 'node:stream/consumers';
import { play } from '../../src/heap-game/game';
import { Heap } from '../../src/heap-game/heap';
import { Man } from '../../src/heap-game/man';
import { Pen } from '../../src/heap-game/pen';
import { node, startNode } from '../support/processes';

const upTo = (n) => Array.from({ length: n }, (_, index) => index + 1);
const takes = (size, limit) => upTo(Math.min(size, limit));

/** By search, with no formula: can the mover force a win? */
function isWinnable(size, limit) {
  return takes(size, limit).some((n) => !isWinnable(size - n, limit));
}

/** Does Pen, to move, win against every sequence of replies? */
function penAlwaysWins(size, limit) {
  const left = new Pen(new Heap(size), limit, 'Pen').move();
  expect(takes(size, limit)).toContain(size - left);
  for (const reply of takes(left, limit)) {
    if (reply === left || !penAlwaysWins(left - reply, limit)) return false;
  }
  return true;
}

describe('a heap', () => {
  it('gives up n items and says what is left, or only looks', () => {
    const heap = new Heap(5);
    expect(heap.get()).toBe(5);
    expect(heap.get(2)).toBe(3);
    expect(heap.get()).toBe(3);
  });

  it.each([-1, 1.5, 6])('of 5 refuses to give up %d', (n) => {
    expect(() => new Heap(5).get(n)).toThrow(RangeError);
  });
});

describe('Pen', () => {
  it.each(upTo(5))('wins every winnable heap up to 18 with a limit of %d', (limit) => {
    for (const size of upTo(18)) {
      expect(penAlwaysWins(size, limit)).toBe(isWinnable(size, limit));
    }
  });
});

describe('Man', () => {
  it('is asked again after a bad number, and wins by taking the last item', () => {
    const typed = ['0', '4', 'two', '', '1.5', '2', '4', '3'];
    const terminal = { print: jest.fn(), ask: () => typed.shift() ?? '' };
    const heap = new Heap(6);
    const man = new Man(heap, 3, 'Man', terminal);

    expect(play(man, new Pen(heap, 3, 'Pen'), terminal)).toBe(man);
    expect(terminal.print.mock.calls.filter(([text]) => text.startsWith('Please'))).toHaveLength(6);
  });
});

describe('the heap program', () => {
  const heap = (args, input = '') => node(['dist/heap-game/main.js', ...args], input);

  it('plays from piped input, and names the winner last', () => {
    expect(heap(['21', '3'], '3\r\n'.repeat(5))).toMatchObject({
      stdout: expect.stringMatching(/\nPen wins\.\n$/),
      status: 0,
    });
  });

  it('says so if the input ends first', () => {
    expect(heap(['21', '3'], '1\n')).toMatchObject({
      stderr: expect.stringContaining('input ended'),
      status: 1,
    });
  });

  it('ends quietly when its reader goes away', async () => {
    const child = startNode('dist/heap-game/main.js');
    child.stdout.destroy();
    child.stdin.end('3\n'.repeat(5));
    expect(await text(child.stderr)).toBe('');
  });

  it('refuses a limit of 0', () => {
    expect(heap(['21', '0'])).toMatchObject({ stderr: expect.stringMatching(/^Usage/), status: 2 });
  });
});
