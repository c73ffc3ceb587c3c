import { TestEnvironment } from 'jest-environment-node';
import { Chance } from './chance';
import { SWAP } from './plan';
import { SpecRun } from './spec-run';
import { type Read, swapReplay } from './stand-in';

interface TestEvent {
  name: string;
  test?: { errors: unknown[]; mode?: unknown };
  describeBlock?: { children: { concurrent?: boolean }[] };
}

/** Jest's usual environment, with our Replay, the same random numbers in each run, and no way out. */
export default class SpecEnvironment extends TestEnvironment {
  readonly #specRun = SpecRun.current;
  readonly #chance = new Chance();
  #specs = 0;
  #isDecided = false;

  handleTestEvent({ name, test, describeBlock }: TestEvent): void {
    const { decisive, runningSpec } = this.#specRun;
    if (name === 'test_done' && test?.errors.length && decisive.includes(runningSpec))
      this.#isDecided = true;
    if (name === 'test_start' && test && this.#isDecided) test.mode = 'skip';
    // One spec runs at a time, so that it is known which one has used a Replay.
    for (const child of describeBlock?.children ?? []) child.concurrent = false;
    if (name === 'setup') this.#prepare();
    if (name === 'test_start') {
      this.#specRun.runningSpec = this.#specs++;
      this.#chance.restart(this.#specs);
    }
    if (['test_done', 'test_skip', 'test_todo'].includes(name)) this.#specRun.runningSpec = -1;
  }

  #prepare(): void {
    const specRun = this.#specRun;
    const { reader } = specRun;
    const watched =
      (read: Read): Read =>
      (line) => {
        specRun.readers.add(specRun.runningSpec);
        return read(line);
      };
    this.global[SWAP] = (module: { exports: object }): void =>
      reader && swapReplay(module, () => watched(reader()));
    this.global.process.exit = (): never => {
      specRun.hasExited = true;
      throw new Error('process.exit was called');
    };
    this.#chance.takeOver(this.global);
    if (reader) this.#chance.takeOverClock(this.global);
  }
}
