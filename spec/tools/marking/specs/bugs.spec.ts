import { sourceWith } from '../../../../src/tools/marking/specs/build-stand-ins';
import { BUGS, standInFor } from '../../../../src/tools/marking/specs/bugs';
import { NAMED } from '../../../support/programs';

const EXAMPLES = NAMED.flatMap(({ examples }) => [...examples]);
const RIGHT = EXAMPLES.map(({ output }) => output);

/** What a stand-in prints for each named case. If it throws, the spec fails. */
function outputsWith(bug?) {
  const { Replay } = jest.requireActual(standInFor(bug));
  return EXAMPLES.map(({ input }) => {
    const replay = new Replay();
    return input
      .split('\n')
      .flatMap((line) => replay.read(line)?.concat('\n') ?? [])
      .join('');
  });
}

it('with no bug, the stand-in passes every named case', () => {
  expect(outputsWith()).toEqual(RIGHT);
});

it.each(BUGS)('a named case notices, and nothing throws, if $name', (bug) => {
  expect(outputsWith(bug)).not.toEqual(RIGHT);
});

it('no two bugs give the same outputs', () => {
  expect(new Set(BUGS.map((bug) => outputsWith(bug).join())).size).toBe(12);
});

it('an edit that no longer applies stops the build', () => {
  expect(() => sourceWith({ ...BUGS[0], right: 'no such text' })).toThrow('exactly once');
});
