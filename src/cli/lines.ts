import { TextDecoder } from 'node:util';
import { MAX_LINE_LENGTH } from '../tools/input/script-reader';

/** Decodes UTF-16 if the bytes begin with its byte-order mark, and UTF-8 if not. */
export async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let head = Buffer.alloc(0);
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    head = Buffer.concat([head, chunk]);
    if (head.length >= 2) {
      decoder = new TextDecoder(encodingOf(head));
      yield decoder.decode(head, { stream: true });
    }
  }
  yield decoder ? decoder.decode() : head.toString();
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return 'utf-8';
}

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
