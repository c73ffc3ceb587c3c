import { Readable } from 'node:stream';
import { splitLines } from '../../../src/tools/replay/lines';
import { decodeStream } from '../../../src/tools/support/encoding';

async function linesOf(chunks) {
  const batches = await Readable.from(splitLines(decodeStream(Readable.from(chunks)))).toArray();
  return batches.flat();
}

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

describe.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a byte-order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16, little-endian', utf16],
  ['UTF-16, big-endian', (text) => utf16(text).swap16()],
  ['UTF-16 with no mark', (text) => Buffer.from(text, 'utf16le')],
  ['UTF-16, big-endian, with no mark', (text) => Buffer.from(text, 'utf16le').swap16()],
])('%s', (_, encode) => {
  it.each(['\n', '\r\n', '\r'])('splits at %j, however the bytes arrive', async (end) => {
    const lines = ['Play card 0', '', '# \u00e9\u{1f386}', 'Drop card 4'];
    for (const bytes of [encode(lines.join(end)), encode(lines.join(end) + end)]) {
      expect(await linesOf([bytes])).toEqual(lines);
      expect(await linesOf([...bytes].map((byte) => Buffer.of(byte)))).toEqual(lines);
    }
  });
});

it('does not take UTF-8 with a few zero bytes for UTF-16', async () => {
  expect(await linesOf([Buffer.from('# \0 a comment\n\0\0\0\0')])).toEqual([
    '# \0 a comment',
    '\0\0\0\0',
  ]);
});

it('reads an input of one byte', async () => {
  expect(await linesOf([Buffer.from('x')])).toEqual(['x']);
});

it('keeps only enough of an endless line to show that it is too long', async () => {
  const chunks = [...Array(100).fill(Buffer.alloc(100_000, 'x')), Buffer.from('x\nnext')];
  expect((await linesOf(chunks)).map((line) => line.length)).toEqual([1_100_000, 4]);
});
