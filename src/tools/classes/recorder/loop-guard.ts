import type { Place } from '../compiler/syntax';

/** The processor time that one loop may use. Time spent waiting for input does not count. */
export const LOOP_LIMIT = { seconds: 3 };

export interface LoopPlace extends Place {
  readonly routine?: string;
}

export class EndlessLoop extends Error {
  constructor(readonly place: LoopPlace) {
    super(
      `the loop${place.routine ? ` in ${place.routine}` : ''} still ran after ${LOOP_LIMIT.seconds} seconds, so it was stopped`,
    );
  }
}

/** Watches one run of one loop. */
export class LoopGuard {
  readonly #started = performance.now();
  #usageBefore: NodeJS.CpuUsage | undefined;

  constructor(readonly place: LoopPlace) {}

  round(): void {
    // Asking for the processor time is slow, so a quick loop never does.
    if (performance.now() - this.#started < 50) return;
    const { user, system } = process.cpuUsage((this.#usageBefore ??= process.cpuUsage()));
    if (user + system > 1e6 * LOOP_LIMIT.seconds) throw new EndlessLoop(this.place);
  }
}
