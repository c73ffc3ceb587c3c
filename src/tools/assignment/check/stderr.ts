import { type Judgement, linesOf } from './verdict';

const MAX_LINES = 8;

/** The last line that names an exception, and is not one of the calls that led to it. */
function exceptionIn(lines: readonly string[]): string | undefined {
  return lines.findLast((line) => /^\S/.test(line) && /(Error|Exception)\b(?!:$)/.test(line));
}

/** The end of stderr. Java and Mono name the exception first, so that line is always kept. */
export function tellingLinesOf(stderr: string): string[] {
  const lines = linesOf(stderr).filter(
    (line) => line !== '' && !/^\s+at .*node:|^Node\.js v/.test(line),
  );
  const exception = exceptionIn(lines);
  const at = exception === undefined ? lines.length : lines.lastIndexOf(exception);
  return lines.slice(Math.max(Math.min(at, lines.length - MAX_LINES), 0)).slice(0, MAX_LINES);
}

/** The line of stderr that names the error, and then the rest, which says where it is. */
export function errorIn({ stderr, detail }: Pick<Judgement, 'stderr' | 'detail'>): string {
  const lines = tellingLinesOf(stderr);
  const headline = exceptionIn(lines) ?? lines[0] ?? detail;
  return lines.length > 1 ? [headline, '', ...lines].join('\n') : headline;
}
