const PROBE_MILLISECONDS = 200;
const MAX_SLOWDOWN = 20;

/**
 * How many more seconds a program deserves because the computer is busy. This process spins for a
 * moment, to learn among how many a core is shared. With three others, the limit is tripled.
 */
export function overtime(seconds: number): number {
  const [started, usedBefore] = [performance.now(), process.cpuUsage()];
  while (performance.now() - started < PROBE_MILLISECONDS);
  const { user, system } = process.cpuUsage(usedBefore);
  const others = (performance.now() - started) / ((user + system) / 1000) - 1;
  return seconds * (Math.min(Math.max(others, 1), MAX_SLOWDOWN) - 1);
}
