import { Transcript } from '../../../src/tools/show/transcript';

it.each([
  ['Your name? Anx\x1b[1G\x1b[0JYour name? An\x1b[14Gna\r\n', 'Your name? Anna\n'],
  ['Anx\b \bna', 'Anna'],
  ['one\n10%\r99%', 'one\n99%'],
  ['\x1b[33m120\x1b[39m', '120'],
])('%j is shown as %j', (written, shown) => {
  const screen = new Transcript();
  screen.write(written);
  expect(screen.text).toBe(shown);
});
