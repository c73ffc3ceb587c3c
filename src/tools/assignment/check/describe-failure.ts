import { clip, columnOf, visible } from '../../support/visible';
import { tellingLinesOf } from './stderr';
import { firstDifference, type Judgement, linesOf } from './verdict';

export const MAX_LINES = { input: 24, output: 4 };
const WIDTH = 160;

/** The part of a failing input that matters, and what can be said about it. */
export interface Excerpt {
  readonly title: string;
  readonly lines: readonly string[];
  /** The lines that decide the result, as indexes into `lines`, with a remark for each. */
  readonly marks: ReadonlyMap<number, string>;
  readonly explanation: readonly string[];
}

export type Excerpting = (failure: Judgement) => Excerpt;

/** Tells of one failure in a screen or two or, with `isWhole`, with an input that can be run. */
export function describeFailure(
  heading: string,
  failure: Judgement,
  excerptOf: Excerpting,
  { explain: isWanted, isWhole = false }: { explain: boolean; isWhole?: boolean },
): string {
  const { title, lines, marks, explanation } = excerptOf(failure);
  // A program may crash or hang on any turn, so only a wrong answer has a decisive one.
  const explain = isWanted && failure.verdict === 'wrong answer';
  const stderr = tellingLinesOf(failure.stderr);
  return [
    `${heading}\n${failure.verdict}: ${failure.detail}`,
    isWhole
      ? section('Input', linesOf(failure.input))
      : section(title, shortened(lines, explain ? marks : new Map())),
    ...outputSections(failure),
    stderr.length > 0 &&
      section(
        'From its stderr',
        stderr.map((line) => visible(clip(line, WIDTH))),
      ),
    explain &&
      explanation.length > 0 &&
      section('The reference explains', [...(isWhole ? marks.values() : []), ...explanation]),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** The first line, and those up to the last mark or the end. */
function shortened(lines: readonly string[], marks: ReadonlyMap<number, string>): string[] {
  const marked = lines.map(
    (line, index) => clip(line, 3 * WIDTH) + (marks.has(index) ? `   <-- ${marks.get(index)}` : ''),
  );
  if (lines.length <= MAX_LINES.input) return marked;
  const to = Math.max(
    marks.size > 0 ? Math.max(...marks.keys()) + 1 : lines.length,
    MAX_LINES.input,
  );
  const from = to - MAX_LINES.input + 1;
  return [
    ...marked.slice(0, 1),
    ...gap(from - 1),
    ...marked.slice(from, to),
    ...gap(lines.length - to),
  ];
}

/** Both outputs from the line where they first differ. Quotes show spaces and empty lines. */
function outputSections({ expected, actual }: Judgement): string[] {
  const at = Math.max(firstDifference(expected, actual), 0);
  const from = Math.max(at - 1, 0);
  const show = (lines: readonly string[]): string[] => [
    ...gap(from),
    ...lines.slice(from, from + MAX_LINES.output).map((line) => `"${visible(clip(line, WIDTH))}"`),
    ...gap(lines.length - from - MAX_LINES.output),
  ];
  const shown = show(actual);
  const column = columnOf(expected[at], actual[at]);
  if (column !== undefined) {
    const indent = `"${visible(actual[at]?.slice(0, column) ?? '')}`.length;
    shown.splice(
      gap(from).length + at - from + 1,
      0,
      `${' '.repeat(indent)}^ column ${column + 1}`,
    );
  }
  return [section('Expected output', show(expected)), section('Actual output', shown)];
}

function gap(lines: number): string[] {
  return lines > 0 ? [`(${lines} ${lines === 1 ? 'line' : 'lines'} left out)`] : [];
}

function section(title: string, lines: readonly string[]): string {
  return [`--- ${title}`, ...(lines.length > 0 ? lines : ['(nothing)'])].join('\n');
}
