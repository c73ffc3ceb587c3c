import { copyFileSync, rmSync, statSync } from 'node:fs';
import { Filing } from '../../../../src/tools/marking/mark/filing';
import { expectRefusal, hanabi } from '../../../support/cli';
import { read } from '../../../support/files';
import { lecturers, points } from '../../../support/marks';

const newLecturer = lecturers();
let [me, desktop] = [newLecturer(), newLecturer()];
const recordOf = (name, ending = '') =>
  me.file(`records/${me.folder.recordWith(name)?.id}${ending}.json`);
const markLate = (...flags) => ['mark', desktop.file('late'), '--out', me.file(''), ...flags];

beforeEach(() => {
  [me, desktop] = [newLecturer(), newLecturer()];
  me.mark({ a: { score: 60 }, b: { score: 80 } }, { seed: 7 });
  for (const name of ['a', 'b']) me.type(name, points('22222222'));
  desktop.file('late/c.pdf', '');
});

describe('marking a late student', () => {
  const names = () => me.rows('marks.csv').map(({ submission }) => submission);

  it('needs --update or --replace', async () => {
    await expectRefusal(markLate(), 'also holds a, b. To keep them, add --update');
    await expectRefusal(markLate('--update', '--replace'), 'give only one');
    expect(names()).toEqual(['a', 'b']);
    await hanabi(markLate('--replace'));
    expect(names()).toEqual(['c.pdf']);
  });

  it("uses the folder's seed, and names it and the shares", async () => {
    expect((await hanabi(markLate('--update'))).stdout).toMatch(/give 50% .* 50%, .*seed is 7/);
    expect((await me.giveBack()).stdout).toMatch(/give 50% .* 50%, by .*scheme.json/);
  });

  it('is refused in a folder that holds no marks', async () => {
    me = newLecturer();
    await expectRefusal(markLate('--update'), 'is no folder of marks');
    expect(me.has('')).toBe(false);
  });

  it("is refused with a scheme that is not the folder's", async () => {
    const edited = read('docs/scheme.json').replace('"weight": 3', '"weight": 5');
    me.file('scheme.json', edited);
    await expectRefusal(
      markLate('--update', '--scheme', 'docs/scheme.json'),
      'the weight of Polymorphism is 5 against 3',
    );
    expect(me.read('scheme.json')).toBe(edited);
    await hanabi(markLate('--update', '--scheme', desktop.file('same.json', edited)));
    expect(names()).toEqual(['a', 'b', 'c.pdf']);
  });
});

describe('a folder gives no grade, and says what to do,', () => {
  it('if its scheme is missing', async () => {
    rmSync(me.file('scheme.json'));
    await expectRefusal(['return', me.file('')], 'scheme.json is missing');
    await expectRefusal(markLate('--update'), "copy the course's scheme there");
  });

  it.each([[[]], [['design.csv', 'marks.csv']], [['class.json']]])(
    'if a record is missing, and also %j',
    async (others) => {
      await me.giveBack();
      const record = recordOf('a');
      for (const file of [record, ...others.map((name) => me.file(name))]) rmSync(file);
      expect(await me.giveBack()).toMatchObject({
        grades: { a: '', b: '90' },
        stdout: expect.stringContaining(`${record} is missing; put it back`),
        status: 1,
      });
      expect((await me.giveBack()).status).toBe(1);
    },
  );

  it('if a record is missing, until the student is marked again and their row is read', async () => {
    rmSync(recordOf('a'));
    me.mark({ a: { score: 60 } });
    expect(await me.giveBack()).toMatchObject({ grades: { a: '80', b: '90' }, status: 0 });
  });

  it('if scheme.json is missing, and class.json too', async () => {
    for (const name of ['scheme.json', 'class.json']) rmSync(me.file(name));
    await expectRefusal(['return', me.file('')], 'scheme.json');
  });

  it('if a record is damaged', async () => {
    const file = me.file(`records/${me.folder.recordWith('a')?.id}.json`, '{"format": 5');
    await expectRefusal(['return', me.file('')], file);
  });

  it.each([' (conflicted copy 2026-01-01)', '-LAPTOP'])(
    'beside a record that ends in %j',
    async (ending) => {
      const other = me.copyTo(newLecturer());
      other.type('a', { adjustment: '-20', reason: 'Late.' });
      const copy = recordOf('a', ending);
      copyFileSync(other.file(`records/${me.folder.recordWith('a')?.id}.json`), copy);
      expect(await me.giveBack()).toMatchObject({
        grades: { a: '', b: '90' },
        stdout: expect.stringContaining(`hanabi merge "${me.file('')}" "${copy}"`),
        status: 1,
      });
      await me.merge(copy);
      rmSync(copy);
      expect(await me.giveBack()).toMatchObject({ grades: { a: '60', b: '90' }, status: 0 });
    },
  );
});

it.each([
  ['a penalty', () => me.type('a', { adjustment: '-20', reason: 'Late.' })],
  ['new work', () => me.mark({ a: { score: 100, code: 'second' } })],
])('a record that is put back from before %s is named', async (_, change) => {
  const [record, backup] = [recordOf('a'), desktop.file('backup.json')];
  copyFileSync(record, backup);
  change();
  copyFileSync(backup, record);
  me.type('b', { comment: 'The desk has seen it first.' });
  expect(await me.giveBack()).toMatchObject({
    stdout: expect.stringMatching(/^the record of a holds less than it did/),
    status: 1,
  });
  expect((await me.giveBack()).status).toBe(0);
});

it('a record that has not changed is not written', () => {
  const [record, before] = [recordOf('a'), statSync(recordOf('a')).ino];
  me.type('b', { comment: 'Good.' });
  expect(statSync(record).ino).toBe(before);
});

it('filing one student reads no other record', () => {
  const filing = new Filing(me.folder);
  const student = { name: 'a', id: '' };
  filing.begin([student], { update: true });
  me.file(`records/${me.folder.recordWith('b')?.id}.json`, 'damaged');
  expect(
    filing.file(student, { status: 'not marked', reason: 'none', remarks: [] }).before?.score,
  ).toBe(60);
});

it('a record says how many bugs were tried', () => {
  const bugs = { tried: 5, missed: ['one'], untried: 0, failOnOurs: [] };
  me.mark({ a: { score: 60, specs: { failing: [], troubles: [], bugs } } });
  expect(me.rows('marks.csv')[0]).toMatchObject({ 'bugs caught': '4', 'bugs total': '5' });
});
