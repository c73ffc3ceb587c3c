import { readText } from '../input/script-reader';
import { explainedGames } from '../replay/explained';
import { withHexCodes } from '../text/quote';
import type { CheckedCase } from './check';
import { linesOf } from './verdict';

const MAX_LINES = { program: 20, explanation: 1000 };
const MAX_LINE_LENGTH = 200;

export interface Report {
  readonly passed: boolean;
  readonly levels: readonly { level: string; passed: number; total: number }[];
  readonly cases: readonly Pick<CheckedCase, 'level' | 'name' | 'verdict' | 'detail'>[];
  readonly firstFailure: (CheckedCase & { readonly explanation: string }) | null;
}

export function reportOn(cases: readonly CheckedCase[]): Report {
  const failure = cases.find(({ verdict }) => verdict !== 'passed');
  return {
    passed: !failure,
    levels: [...new Set(cases.map(({ level }) => level))].map((level) => {
      const verdicts = cases.filter((one) => one.level === level).map(({ verdict }) => verdict);
      return {
        level,
        passed: verdicts.filter((verdict) => verdict === 'passed').length,
        total: verdicts.length,
      };
    }),
    cases: cases.map(({ level, name, verdict, detail }) => ({ level, name, verdict, detail })),
    firstFailure: failure ? { ...failure, explanation: explain(failure.input) } : null,
  };
}

export function describeCase({ verdict, level, name }: CheckedCase): string {
  return `${verdict.padEnd(14)}${level}: ${name}`;
}

export function describeReport({ levels, firstFailure: failure }: Report): string {
  const counts = levels.map(({ level, passed, total }) => `${level}: ${passed} of ${total} passed`);
  if (!failure) return counts.join('\n');
  const shownOfOutput = failure.expected.length + MAX_LINES.program;
  return [
    counts.join('\n'),
    `The first failure is ${failure.level}: ${failure.name}\n${failure.verdict}: ${failure.detail}`,
    section('Input', linesOf(failure.input)),
    section('Expected output', failure.expected.map(visible)),
    section('Actual output', failure.actual.map(visible), shownOfOutput),
    section('Its stderr', linesOf(failure.stderr).map(printable), MAX_LINES.program),
    section('The reference explains', linesOf(failure.explanation), MAX_LINES.explanation),
  ].join('\n\n');
}

function explain(input: string): string {
  const texts: string[] = [];
  readText(
    input,
    explainedGames((text) => texts.push(text)),
  );
  return texts.join('\n');
}

function section(title: string, lines: readonly string[], most = Infinity): string {
  const shown = lines.length > 0 ? lines.slice(0, most) : ['(nothing)'];
  const more = lines.length > most ? [`(and ${lines.length - most} more lines)`] : [];
  return [`--- ${title}`, ...shown, ...more].join('\n');
}

/** Quotes show leading spaces and empty lines; codes show tabs, escapes and look-alike letters. */
function visible(line: string): string {
  return `"${withHexCodes(clipped(line))}"`;
}

/** Any language's letters may stay, but nothing that would steer the teacher's terminal. */
function printable(line: string): string {
  return clipped(line).replace(/[^\P{Cc}\t]/gu, withHexCodes);
}

function clipped(line: string): string {
  return line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}...` : line;
}
