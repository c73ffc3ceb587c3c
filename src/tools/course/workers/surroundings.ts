import { format, inspect } from 'node:util';
import { isFunction } from '../../support/fields';

const MAX_OUTPUT = { letters: 100_000, writes: 2000 };
const WAYS_TO_PRINT = ['log', 'info', 'warn', 'error', 'debug'];

/** What a student's program finds in a worker, in place of Node's console, timers and clock. */
export class Surroundings {
  readonly #print: (text: string) => void;
  readonly #timers = new Set<unknown>();
  readonly #setTimeout = setTimeout.bind(globalThis);
  #printed = { letters: 0, writes: 0 };
  #idle = { since: 0, total: 0 };

  constructor(print: (text: string) => void) {
    this.#print = print;
    for (const way of WAYS_TO_PRINT)
      Reflect.set(console, way, (...values: unknown[]) => this.#write(`${format(...values)}\n`));
    // A browser cannot see whether a promise is still pending.
    Reflect.defineProperty(Promise.prototype, inspect.custom, { value: () => 'Promise { … }' });
    this.#watch('setTimeout', 'clearTimeout');
    this.#watch('setInterval', 'clearInterval');
    // The guard of loops asks for this. Time spent waiting for a timer does not count.
    Reflect.set(globalThis, 'cpuUsage', ({ user } = { user: 0 }) => ({
      user: 1000 * (performance.now() - this.#idle.total) - user,
      system: 0,
    }));
  }

  /** As in Node, a program is over when it has no timer left. */
  async quiet(): Promise<void> {
    do {
      this.#idle.since = performance.now();
      await new Promise((resume) => this.#setTimeout(resume, 5));
      this.#wake();
    } while (this.#timers.size > 0);
  }

  #wake(): void {
    const now = performance.now();
    this.#idle = { since: now, total: this.#idle.total + Math.min(now - this.#idle.since, 50) };
  }

  #write(text: string): void {
    const { letters, writes } = this.#printed;
    const room = writes < MAX_OUTPUT.writes ? MAX_OUTPUT.letters - letters : 0;
    if (letters === Infinity) return;
    const fits = text.length <= room;
    this.#printed = { letters: fits ? letters + text.length : Infinity, writes: writes + 1 };
    this.#print(
      fits ? text : `${text.slice(0, room)}\n(There is too much output. The rest is cut.)\n`,
    );
  }

  #watch(setter: 'setTimeout' | 'setInterval', clearer: 'clearTimeout' | 'clearInterval'): void {
    const [set, clear] = [
      globalThis[setter].bind(globalThis),
      globalThis[clearer].bind(globalThis),
    ];
    Reflect.set(globalThis, setter, (action: unknown, delay?: number, ...args: unknown[]) => {
      const timer = set(() => {
        if (setter === 'setTimeout') this.#timers.delete(timer);
        if (isFunction(action)) action(...args);
      }, delay);
      this.#timers.add(timer);
      return timer;
    });
    Reflect.set(globalThis, clearer, (timer: number) => {
      this.#timers.delete(timer);
      clear(timer);
    });
  }
}
