import { renameSync, rmSync } from 'node:fs';
import { studentsIn } from '../../../../src/tools/marking/desk/desk';
import { filesIn, read } from '../../../support/files';
import { lecturers, points } from '../../../support/marks';

const newLecturer = lecturers();
let [me, one, two] = [newLecturer(), newLecturer(), newLecturer()];
const grades = async () => (await me.giveBack()).grades;
const CLASS = { a: { score: 100 }, b: { score: 100 }, c: { score: 100 } };

beforeEach(() => {
  me = newLecturer();
  me.mark(CLASS);
  // What the markers are called makes no difference.
  [one, two] = [me.copyTo(newLecturer('helper')), me.copyTo(newLecturer('helper'))];
  me.type('a', points('22222222'));
  one.type('b', { ...points('11111111'), 'main.ts:1': 'Rename.' });
  two.edit('design.csv', 'c', points('00000000'));
});

it('each marker is dealt the same students in every copy, however its table is sorted', () => {
  one.edit('marks.csv', 'a', { submission: 'z' }, one.rows('marks.csv').reverse());
  const dealt = (marker, number) =>
    studentsIn(marker.folder, { number, of: 2 })
      .map(({ data }) => data.key)
      .sort();
  expect([dealt(me, 1), dealt(one, 1), dealt(one, 2)]).toEqual([['a', 'c'], ['a', 'c'], ['b']]);
});

it('a student who leaves the class moves nobody to another part', () => {
  me.mark({ b: CLASS.b, c: CLASS.c }, { isUpdate: false });
  expect(studentsIn(me.folder, { number: 1, of: 2 }).map(({ data }) => data.key)).toEqual(['c']);
});

it('a merge adds what was typed at a desk or in a table, and changes nothing in the copies', async () => {
  const contents = () =>
    [one, two].flatMap((copy) =>
      filesIn(copy.file(''), '')
        .filter((path) => /\.(csv|json)$/.test(path))
        .map(read),
    );
  const before = contents();
  expect((await me.merge(one, two)).status).toBe(0);
  expect(await grades()).toEqual({ a: '100', b: '75', c: '50' });
  expect(me.read('letters/b.txt')).toContain('Rename.');
  expect(contents()).toEqual(before);
  expect((await me.merge(two, one)).stdout).toMatch(/^(.*for 0 of the students\n){2}$/);
});

it('a copy from another class is refused, and nothing is merged', async () => {
  const stranger = newLecturer();
  stranger.mark(CLASS);
  expect(await me.merge(one, stranger)).toMatchObject({
    stderr: expect.stringContaining('another class'),
    status: 2,
  });
  expect((await grades()).b).toBe('');
});

it.each([
  { Tests: '2' },
  { score: '10' },
  { adjustment: '-5' },
  { reason: 'Ill.' },
  { comment: 'Other.' },
])('two markers who differ by %j give no grade until one value is chosen', async (cells) => {
  const same = {
    ...points('11111111'),
    score: '100',
    adjustment: '0',
    reason: 'Late.',
    comment: 'Same.',
  };
  one.type('b', same);
  two.type('b', { ...same, ...cells });
  const [[field, value]] = Object.entries(cells);
  expect(await me.merge(one, two)).toMatchObject({
    stdout: expect.stringContaining(`b: the markers differ on ${field};`),
    status: 1,
  });
  me.type('b', { confirm: '' });
  expect((await grades()).b).toBe('');
  expect(
    me
      .open('b')
      .standing()
      .summary.match(/(?<=helper: )[^ ]+/g)
      .sort(),
  ).toEqual([same[field], value].sort());
  me.type('b', { [field]: same[field] });
  await me.merge(one, two);
  expect((await grades()).b).toBe('75');
});

it('a marker who corrects a value that they could see is in no conflict', async () => {
  await me.merge(one, two);
  const third = me.copyTo(newLecturer());
  third.type('a', points('0'));
  one.type('b', points('2'));
  two.edit('design.csv', 'c', points('2'));
  expect((await me.merge(third, one, two)).status).toBe(0);
  expect(await grades()).toEqual({ a: '92', b: '79', c: '58' });
  two.type('c', points('1'));
  await me.merge(two);
  expect((await grades()).c).toBe('54');
});

it("two markers' remarks on one line are both kept", async () => {
  two.type('b', { 'main.ts:1': 'Shorten.' });
  await me.merge(one, two);
  await me.giveBack();
  expect(me.read('letters/b.txt')).toMatch(/Rename.\nShorten.|Shorten.\nRename./);
});

it('points from a copy that never saw the new work wait', async () => {
  me.mark({ b: { score: 100, code: 'second' } });
  await me.merge(one);
  expect((await me.giveBack()).stdout).toContain(
    'b has no grade: the points were given for earlier work',
  );
});

it.each([
  [
    'moved to',
    (from, to) => [
      rmSync(to.file(''), { recursive: true }),
      renameSync(from.file(''), to.file('')),
    ],
  ],
  ['pasted over', (from, to) => from.copyTo(to)],
])("a table that is %s another's place is no correction of that one", async (_, put) => {
  one.edit('design.csv', 'c', points('1'));
  await me.merge(two);
  put(one, two);
  expect((await me.merge(two)).stdout).toContain('c: the markers differ on Players and board;');
});

it('a cell that is changed after a merge is followed, also back to a former value', async () => {
  for (const [adjustment, grade] of [
    ['-5', '45'],
    ['-9', '41'],
    ['-5', '45'],
    ['', '50'],
  ]) {
    two.edit('design.csv', 'c', { adjustment, reason: 'Late.' });
    expect((await me.merge(two)).status).toBe(0);
    expect((await grades()).c).toBe(grade);
  }
});

it("the lecturer's correction stands when the copy comes again, stored or copied anew", async () => {
  await me.merge(two);
  me.type('c', points('2'));
  const again = two.copyTo(newLecturer());
  await two.giveBack();
  expect((await me.merge(two, again)).status).toBe(0);
  expect((await grades()).c).toBe('58');
});

it("a score in one copy's marks.csv is a rival of a score in another's design.csv", async () => {
  one.type('c', { score: '70' });
  two.edit('marks.csv', 'c', { score: '90' });
  expect((await me.merge(one, two)).stdout).toContain('c: the markers differ on score;');
  me.type('c', { score: '70' });
  await me.merge(two, one);
  expect((await grades()).c).toBe('35');
});

it("a merge names a copy's own scheme and edited feedback, which it does not take", async () => {
  one.file('scheme.json', read('docs/scheme.json').replace('"results": 50', '"results": 60'));
  one.file('feedback/b.txt', 'Well done.');
  const { stdout } = await me.merge(one);
  expect(stdout).toContain('was marked by another scheme');
  expect(stdout).toContain('feedback/b.txt has been edited');
});
