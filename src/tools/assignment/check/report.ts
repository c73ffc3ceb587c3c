import { labelOf } from './cases';
import type { CheckedCase } from './check';
import { describeFailure, type Excerpting } from './describe-failure';
import { diagnose, type Diagnosis } from './diagnosis';
import { hasPassed } from './verdict';

export type Failure = Omit<CheckedCase, 'runs'>;

export interface Report {
  readonly passed: boolean;
  readonly diagnosis: Diagnosis | null;
  readonly levels: readonly { level: string; passed: number; total: number }[];
  readonly cases: readonly Pick<CheckedCase, 'level' | 'name' | 'verdict' | 'detail'>[];
  readonly firstFailure: Failure | null;
}

export function reportOn(cases: readonly CheckedCase[]): Report {
  const failure = cases.find((one) => !hasPassed(one));
  return {
    passed: !failure,
    diagnosis: diagnose(cases),
    levels: [...new Set(cases.map(({ level }) => level))].map((level) => {
      const ofLevel = cases.filter((one) => one.level === level);
      return { level, passed: ofLevel.filter(hasPassed).length, total: ofLevel.length };
    }),
    cases: cases.map(({ level, name, verdict, detail }) => ({ level, name, verdict, detail })),
    firstFailure: failure ? withoutRuns(failure) : null,
  };
}

export function describeCase(checked: CheckedCase): string {
  return `${checked.verdict.padEnd(14)}${labelOf(checked)}`;
}

export function describeReport(
  { levels, diagnosis, firstFailure }: Report,
  excerptOf: Excerpting,
): string {
  const counts = levels.map(({ level, passed, total }) => `${level}: ${passed} of ${total} passed`);
  if (!firstFailure) return counts.join('\n');
  // After a slip of form, the rules are not the matter, and the advice must stay on the screen.
  const failure = describeFailure(
    `The first failure is ${labelOf(firstFailure)}`,
    firstFailure,
    excerptOf,
    {
      explain: !diagnosis,
    },
  );
  const advice = diagnosis ? [describeDiagnosis(diagnosis)] : [];
  return [...advice, counts.join('\n'), failure].join('\n\n');
}

function describeDiagnosis({ advice, wouldPass, total }: Diagnosis): string {
  const gain = wouldPass === null ? '' : `\nThen ${wouldPass} of ${total} cases would pass.`;
  return `=== Change this first\n${advice}${gain}`;
}

function withoutRuns({
  level,
  name,
  verdict,
  detail,
  input,
  expected,
  actual,
  stderr,
}: CheckedCase): Failure {
  return { level, name, verdict, detail, input, expected, actual, stderr };
}
