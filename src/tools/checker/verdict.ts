export type Verdict = 'passed' | 'wrong answer' | 'crash' | 'timeout';

export interface Finding {
  readonly verdict: Verdict;
  readonly detail: string;
}

/** What a program did with one input. */
export interface Run {
  readonly stdout: string;
  readonly stderr: string;
  /** Present unless it exited by itself with status 0. */
  readonly trouble?: Finding;
}

export type Program = (input: string) => Promise<Run>;

export interface Judgement extends Finding {
  readonly input: string;
  readonly expected: readonly string[];
  readonly actual: readonly string[];
  readonly stderr: string;
}

export async function judge(program: Program, input: string, output: string): Promise<Judgement> {
  const { stdout, stderr, trouble } = await program(input);
  const [expected, actual] = [linesOf(output), linesOf(stdout)];
  return { ...(trouble ?? compare(expected, actual)), input, expected, actual, stderr };
}

/** CRLF and trailing white space make no difference. */
export function linesOf(output: string): string[] {
  const text = output.trimEnd();
  return text === '' ? [] : text.split('\n').map((line) => line.trimEnd());
}

function compare(expected: string[], actual: string[]): Finding {
  const longer = actual.length > expected.length ? actual : expected;
  const index = longer.findIndex((_, line) => actual[line] !== expected[line]);
  return index < 0
    ? { verdict: 'passed', detail: '' }
    : { verdict: 'wrong answer', detail: `the output differs at line ${index + 1}` };
}
