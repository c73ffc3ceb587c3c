import { Worker } from 'node:worker_threads';
import { causeOf } from '../support/cause';
import { packaged } from '../support/package';
import type { Exercise } from './course';

export interface Request {
  readonly exercise: Exercise;
  readonly source: string;
}

export interface Assessment {
  /** The names of the checks that passed. They stop at the first mistake. */
  readonly passed: readonly string[];
  readonly notes: readonly string[];
  readonly mistake?: {
    readonly check: string;
    readonly hint: string;
    readonly line?: number;
    readonly symptom?: string;
  };
}

/** Assesses attempts, one at a time. It keeps its thread between them, which makes it quick. */
export class Examiner {
  #worker: Worker | undefined;

  assess(request: Request, seconds = 20): Promise<Assessment> {
    const worker = (this.#worker ??= new Worker(packaged('dist/tools/exercises/worker.js')));
    return new Promise((resolve) => {
      const finish = (assessment: Assessment): void => {
        clearTimeout(timer);
        worker.off('message', finish).off('error', crash);
        resolve(assessment);
      };
      const giveUp = (symptom: string): void => {
        void this.close();
        const hint = 'Look for a loop that never ends.';
        finish({ passed: [], notes: [], mistake: { check: 'it runs to its end', hint, symptom } });
      };
      const crash = (error: unknown): void => giveUp(causeOf(error));
      const timer = setTimeout(giveUp, 1000 * seconds, `It still ran after ${seconds} seconds.`);
      worker.on('message', finish).on('error', crash).postMessage(request);
    });
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }
}
