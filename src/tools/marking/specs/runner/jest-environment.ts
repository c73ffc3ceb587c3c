import crypto from 'node:crypto';
import { TestEnvironment } from 'jest-environment-node';
import { SWAP } from './plan';
import { Sitting } from './sitting';
import { type Read, swapReplay } from './stand-in';

/** Jest's usual environment, with our Replay, the same random numbers in each run, and no way out. */
export default class SpecEnvironment extends TestEnvironment {
  readonly #sitting = Sitting.current;
  #specs = 0;
  #seed = 1;
  #isDecided = false;

  handleTestEvent({
    name,
    test,
  }: {
    name: string;
    test?: { errors: unknown[]; mode?: unknown };
  }): void {
    const { decisive, runningSpec } = this.#sitting;
    if (name === 'test_done' && test?.errors.length && decisive.includes(runningSpec))
      this.#isDecided = true;
    if (name === 'test_start' && test && this.#isDecided) test.mode = 'skip';
    if (name === 'setup') this.#prepare();
    if (name === 'test_start') {
      this.#sitting.runningSpec = this.#specs++;
      // Each spec has its own series, so what an earlier one has drawn makes no difference.
      this.#seed = crypto.createHash('sha256').update(String(this.#specs)).digest().readUInt32BE();
    }
    if (['test_done', 'test_skip', 'test_todo'].includes(name)) this.#sitting.runningSpec = -1;
  }

  #prepare(): void {
    const sitting = this.#sitting;
    const { reader } = sitting;
    const watched =
      (read: Read): Read =>
      (line) => {
        sitting.readers.add(sitting.runningSpec);
        return read(line);
      };
    this.global[SWAP] = (module: { exports: object }): void =>
      reader && swapReplay(module, () => watched(reader()));
    this.global.process.exit = (): never => {
      sitting.hasExited = true;
      throw new Error('process.exit was called');
    };
    const random = (): number => this.#random();
    this.global.Math.random = random;
    Object.assign(crypto, {
      randomInt: (one: number, other = 0) =>
        Math.min(one, other) + Math.floor(random() * Math.abs(other - one)),
    });
  }

  /** A linear congruential generator. */
  #random(): number {
    this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) >>> 0;
    return this.#seed / 2 ** 32;
  }
}
