const PROBE_MILLISECONDS = 200;
const MAX_SLOWDOWN = 20;

/**
 * How many more seconds a program deserves because the computer is busy. This process spins for a
 * moment: if it gets a third of a core, so did the program, and its limit is made three times as long.
 */
export function overtime(seconds: number): number {
  const [started, usedBefore] = [performance.now(), process.cpuUsage()];
  while (performance.now() - started < PROBE_MILLISECONDS);
  const { user, system } = process.cpuUsage(usedBefore);
  const slowdown = (performance.now() - started) / ((user + system) / 1000);
  return seconds * (Math.min(Math.max(slowdown, 1), MAX_SLOWDOWN) - 1);
}
