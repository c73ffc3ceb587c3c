import { BUGS } from '../../../../src/tools/marking/specs/bugs';
import { readerIn } from '../../../../src/tools/marking/specs/runner/stand-in';
import { codeWith, standIns } from '../../../../src/tools/marking/specs/stand-ins';
import { START } from '../../../support/game';
import { NAMED } from '../../../support/programs';

const EXAMPLES = NAMED.flatMap(({ examples }) => [...examples]);
const RIGHT = EXAMPLES.map(({ output }) => output);
let codes;
const replayWith = (bug?) => ({ read: readerIn(bug ? codes.bugs[bug.name] : codes.right)() });

beforeAll(async () => (codes = await standIns()));

/** What a stand-in prints for each named case. If it throws, the spec fails. */
function outputsWith(bug?) {
  return EXAMPLES.map(({ input }) => {
    const replay = replayWith(bug);
    return input
      .split('\n')
      .flatMap((line) => replay.read(line) ?? [])
      .map((result) => `${result}\n`)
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

it('a stand-in ignores blank lines and indentation', () => {
  const replay = replayWith();
  const answers = ['', `  ${START}`, ' ', '  Play  card 1\r'].map((line) => replay.read(line));
  expect(answers.join('')).toBe('Turn: 1, cards: 0, with risk: 0');
});

it('an edit that no longer applies is refused', async () => {
  await expect(codeWith({ ...BUGS[0], right: 'no such text' })).rejects.toThrow('exactly once');
});
