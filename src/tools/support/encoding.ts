import { TextDecoder } from 'node:util';

const ENOUGH_TO_TELL = 64;
const LINE_FEED = 0x0a;

export function decode(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** Decodes bytes as they arrive. The first line, at least, shows what their encoding is. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let head = Buffer.alloc(0);
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    head = Buffer.concat([head, chunk]);
    if (head.length >= ENOUGH_TO_TELL || head.includes(LINE_FEED, 1) || head.includes('\r', 1)) {
      decoder = new TextDecoder(encodingOf(head));
      yield decoder.decode(head, { stream: true });
    }
  }
  yield decoder ? decoder.decode() : decode(head);
}

/** UTF-16 begins with a byte-order mark, or has a zero byte on one side of each Latin letter. */
function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  const evenZeros = bytes.filter((byte, index) => byte === 0 && index % 2 === 0).length;
  const oddZeros = bytes.filter((byte, index) => byte === 0 && index % 2 === 1).length;
  if (oddZeros - evenZeros > bytes.length / 8) return 'utf-16le';
  if (evenZeros - oddZeros > bytes.length / 8) return 'utf-16be';
  return 'utf-8';
}
