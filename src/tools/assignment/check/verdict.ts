export type Verdict = 'passed' | 'wrong answer' | 'crash' | 'timeout';

export interface Ruling {
  readonly verdict: Verdict;
  readonly detail: string;
}

/** What a program did with one input. */
export interface Run {
  readonly stdout: string;
  readonly stderr: string;
  /** Present unless it exited by itself with status 0. */
  readonly trouble?: Ruling;
  readonly secondsToFirstOutput?: number;
  /** Whether it ended by itself, but only because its time limit was lengthened. */
  readonly usedOvertime?: boolean;
  /** What its confinement refused it, if it failed for that. */
  readonly refusal?: string;
}

/** Runs a program on an input. `seconds` shortens its time limit. */
export type Program = (input: string, seconds?: number) => Promise<Run>;

/** An input and its right output. */
export interface Example {
  readonly input: string;
  readonly output: string;
}

export interface Judgement extends Ruling {
  readonly input: string;
  readonly expected: readonly string[];
  readonly actual: readonly string[];
  readonly stderr: string;
  readonly refusal?: string;
}

export const FLOOD: Ruling = { verdict: 'wrong answer', detail: 'it flooded its output' };

export async function judge(program: Program, example: Example): Promise<Judgement> {
  return judgementOf(example, await program(example.input));
}

export function judgementOf(
  { input, output }: Example,
  { stdout, stderr, trouble, refusal }: Run,
): Judgement {
  const [expected, actual] = [linesOf(output), linesOf(stdout)];
  return {
    ...(trouble ?? compare(expected, actual)),
    input,
    expected,
    actual,
    stderr,
    ...(refusal && { refusal }),
  };
}

/** Several examples as one run. */
export function together(examples: readonly Example[]): Example {
  return {
    input: examples.map(({ input }) => input).join(''),
    output: examples.map(({ output }) => output).join(''),
  };
}

export function hasPassed({ verdict }: Pick<Ruling, 'verdict'>): boolean {
  return verdict === 'passed';
}

/** CRLF and trailing white space make no difference. */
export function linesOf(output: string): string[] {
  const text = output.trimEnd();
  return text === '' ? [] : text.split('\n').map((line) => line.trimEnd());
}

/** Where two lists first differ, or -1. */
export function firstDifference(one: readonly string[], other: readonly string[]): number {
  const longer = other.length > one.length ? other : one;
  return longer.findIndex((_, index) => one[index] !== other[index]);
}

function compare(expected: string[], actual: string[]): Ruling {
  const index = firstDifference(expected, actual);
  return index < 0
    ? { verdict: 'passed', detail: '' }
    : { verdict: 'wrong answer', detail: `the output differs at line ${index + 1}` };
}
