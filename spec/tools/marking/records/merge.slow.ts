import { chmodSync, cpSync, readFileSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import { zipSync } from 'fflate';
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
  one.edit('design.csv', 'a', {}, one.rows('design.csv').reverse());
  const dealt = (marker, number) =>
    studentsIn(marker.folder.roster(), { number, of: 2 })
      .map(({ data }) => data.key)
      .sort();
  expect([dealt(me, 1), dealt(one, 1), dealt(one, 2)]).toEqual([['a', 'c'], ['a', 'c'], ['b']]);
});

it('a student who leaves the class moves nobody to another part', () => {
  me.mark({ b: CLASS.b, c: CLASS.c }, { isUpdate: false });
  expect(studentsIn(me.folder.roster(), { number: 1, of: 2 }).map(({ data }) => data.key)).toEqual([
    'c',
  ]);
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
    stdout: expect.stringContaining(`b: the markers differ on ${field} (`),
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
  await two.giveBack();
  two.type('c', points('2'));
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

it.each([0o644, 0o600])(
  'a cell that is corrected after a merge is a dispute, whatever the mode of a file is',
  async (mode) => {
    await me.merge(two);
    two.edit('design.csv', 'c', points('1'));
    chmodSync(two.file('index.html'), mode);
    expect((await me.merge(two)).stdout).toContain('c: the markers differ on Players and board');
  },
);

it("a copy's table erases nothing, and return names the cell", async () => {
  me.type('a', { adjustment: '-10', reason: 'Late.' });
  const third = me.copyTo(newLecturer());
  third.edit('design.csv', 'a', { adjustment: '' });
  await me.merge(third, one, two);
  const { grades, stdout } = await me.giveBack();
  expect(grades.a).toBe('90');
  expect(stdout.match(/.*did not count.*/g)).toEqual([
    expect.stringMatching(/^a: .*adjustment ""/),
  ]);
});

it('a penalty that a table gave, and has dropped since, is named', async () => {
  two.edit('design.csv', 'c', { adjustment: '-20', reason: 'Late.' });
  await me.merge(two);
  two.edit('design.csv', 'c', { adjustment: '', reason: '' });
  await me.merge(two);
  expect((await me.giveBack()).stdout).toMatch(/c: .* did not count: adjustment ""/);
});

it.each([
  ['its folder has been opened since', async () => (await two.giveBack()) && two],
  [
    'it comes under another name',
    () => newLecturer().file('design (1).csv', two.read('design.csv')),
  ],
])('such a penalty is also named if %s', async (_, send) => {
  two.edit('design.csv', 'c', { adjustment: '-20', reason: 'Late.' });
  await me.merge(two);
  two.edit('design.csv', 'c', { adjustment: '', reason: '' });
  await me.merge(await send());
  expect((await me.giveBack()).stdout).toMatch(/c: .* did not count: adjustment ""/);
});

it.each(['two.zip', 'design (1).csv', 'one/Copy of design.csv'])(
  '%s among the copies is named',
  async (name) => {
    const inbox = newLecturer();
    cpSync(one.file(''), inbox.file('one'), { recursive: true, filter: () => true });
    const file = inbox.file(name, '');
    expect(await me.merge(inbox)).toMatchObject({
      stdout: expect.stringContaining(`${file} was not read`),
      status: 1,
    });
  },
);

it('another version of design.csv is named, in a copy and in our own folder', async () => {
  for (const marker of [me, one]) marker.file('design (conflicted copy).csv', '');
  const { stdout } = await me.merge(one);
  expect(stdout.match(/conflicted copy\).csv (was|is) not read/g)).toHaveLength(2);
});

describe('merge also takes', () => {
  const contentsOf = (copy, prefix) =>
    filesIn(copy.file(''), '')
      .filter((path) => statSync(path).isFile())
      .map((path) => [`${prefix}/${relative(copy.file(''), path)}`, readFileSync(path)]);
  const both = () => [...contentsOf(one, 'sent/one'), ...contentsOf(two, 'sent/two/marks')];

  it('a zip', async () => {
    const zip = newLecturer().file('sent.zip', zipSync(Object.fromEntries(both())));
    expect((await me.merge(zip)).status).toBe(0);
    expect(await grades()).toEqual({ a: '100', b: '75', c: '50' });
  });

  it('the folder around a copy', async () => {
    const around = newLecturer();
    for (const [path, bytes] of both()) around.file(path, bytes);
    expect((await me.merge(around)).status).toBe(0);
    expect(await grades()).toEqual({ a: '100', b: '75', c: '50' });
  });

  it('a folder with a copy and a lone design.csv', async () => {
    const inbox = newLecturer();
    for (const [path, bytes] of contentsOf(one, 'one')) inbox.file(path, bytes);
    inbox.file('design.csv', two.read('design.csv'));
    expect((await me.merge(inbox)).status).toBe(0);
    expect(await grades()).toEqual({ a: '100', b: '75', c: '50' });
  });

  it('a lone design.csv', async () => {
    expect((await me.merge(two.file('design.csv'))).status).toBe(0);
    expect(await me.giveBack()).toMatchObject({
      grades: { a: '100', b: '', c: '50' },
      stdout: expect.not.stringContaining('did not count'),
    });
  });

  it('no folder that holds no marks', async () => {
    expect(await me.merge('docs/cases')).toMatchObject({
      stderr: expect.stringContaining('holds no folder of marks'),
      status: 2,
    });
  });
});

it("the lecturer's correction stands when the copy comes again, stored or copied anew", async () => {
  await me.merge(two);
  me.type('c', points('2'));
  const again = two.copyTo(newLecturer());
  await two.giveBack();
  expect((await me.merge(two, again)).status).toBe(0);
  expect((await grades()).c).toBe('58');
});

it("a score in a copy's marks.csv is named, though the student was marked again", async () => {
  one.edit('marks.csv', 'b', { score: '90' });
  me.mark({ b: CLASS.b });
  expect(await me.merge(one)).toMatchObject({
    stdout: expect.stringMatching(/marks.csv was edited.*type a score .* at the desk/),
    status: 1,
  });
});

it('work that only a copy has marked is named', async () => {
  one.mark({ b: { score: 0, code: 'second' } });
  expect((await me.merge(one)).stdout).toContain('b has other work in');
});

it("a merge names a copy's own scheme and edited feedback, which it does not take", async () => {
  one.file('scheme.json', read('docs/scheme.json').replace('"results": 50', '"results": 60'));
  one.file('feedback/b.txt', 'Well done.');
  const { stdout } = await me.merge(one);
  expect(stdout).toContain('was marked by another scheme');
  expect(stdout).toContain('feedback/b.txt has been edited');
});
