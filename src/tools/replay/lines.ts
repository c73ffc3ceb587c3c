import { MAX_LINE_LENGTH } from './script-reader';

/**
 * Yields the lines that each piece of text completes. `node:readline` would hold a line of any
 * length in memory; this keeps only enough of it for the reader to see that it is too long.
 */
export async function* splitLines(texts: AsyncIterable<string>): AsyncGenerator<string[]> {
  let unfinished = '';
  let endedInCr = false;
  for await (const text of texts) {
    if (text === '') continue;
    const fresh = endedInCr && text.startsWith('\n') ? text.slice(1) : text;
    endedInCr = text.endsWith('\r');
    const [first = '', ...others] = fresh.split(/\r\n?|\n/);
    const lines = [
      unfinished.length > MAX_LINE_LENGTH ? unfinished : unfinished + first,
      ...others,
    ];
    unfinished = lines.pop() ?? '';
    yield lines;
  }
  if (unfinished !== '') yield [unfinished];
}
