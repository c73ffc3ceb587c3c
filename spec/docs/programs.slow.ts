import { filesIn } from '../support/files';
import { MAIN, node } from '../support/processes';
import { blocksIn } from './markdown';

it.each(blocksIn('output'))(
  'the answer at $place is what its file prints, or its type error',
  ({ body, lastLink }) => {
    const { stdout, stderr } = node([MAIN, 'run', lastLink]);
    expect(stdout || /^Error TS.*\n/m.exec(stderr)?.[0]).toBe(body);
  },
);

it('every example has an answer', () => {
  expect(
    blocksIn('output')
      .map(({ lastLink }) => lastLink)
      .sort(),
  ).toEqual(filesIn('docs/lessons/examples', '.ts').sort());
});
