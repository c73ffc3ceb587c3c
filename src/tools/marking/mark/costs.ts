// What each kind of fault costs a program, so that the student hears of the worst one first.
import type { Judgement } from '../../assignment/check/verdict';
import type { Failures, Part, PartResult } from './part';

export interface Cost {
  readonly fault: string;
  /** What the cases and games that show this fault are worth. */
  readonly points: number;
  /** The first part that shows it, and the failures there that do. */
  readonly part: Part;
  readonly failures: Failures;
}

/** The dearest comes first. */
export function costsIn(results: readonly PartResult[]): Cost[] {
  const costs = new Map<string, Cost>();
  for (const { part, passed, failures } of results) {
    const lost = part.points * (1 - passed / part.examples.length);
    for (const fault of new Set(failures.flatMap(faultsIn))) {
      const [first, ...others] = failures.filter((run) => faultsIn(run).includes(fault));
      if (!first) continue;
      const cost = costs.get(fault) ?? { fault, points: 0, part, failures: [first, ...others] };
      const share = (lost * (1 + others.length)) / failures.length;
      costs.set(fault, { ...cost, points: cost.points + share });
    }
  }
  return [...costs.values()].sort((a, b) => b.points - a.points);
}

/** One run may have two: it may print a wrong result, and then crash. */
function faultsIn({ verdict, expected, actual }: Judgement): string[] {
  const ending = { crash: ['it crashes'], timeout: ['it hangs'], 'wrong answer': [], passed: [] }[
    verdict
  ];
  const withoutRisk = (lines: readonly string[]): string =>
    lines.map((line) => line.replace(/\S+$/, '')).join();
  if (expected.join() === actual.join()) return ending;
  if (withoutRisk(expected) === withoutRisk(actual))
    return [...ending, 'its count of risk is wrong'];
  if (ending.length > 0) return ending;
  if (actual.length === expected.length) return ['its turn or its cards are wrong'];
  return [`it prints too ${actual.length < expected.length ? 'few' : 'many'} lines`];
}
