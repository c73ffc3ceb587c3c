import { Filing } from '../../../../src/tools/marking/mark/filing';
import { lecturers, points } from '../../../support/marks';

const newLecturer = lecturers();
let me = newLecturer();
const grades = async () => (await me.giveBack()).grades;

beforeEach(() => {
  me = newLecturer();
  me.mark({ a: { score: 60 }, b: { score: 80 } });
  me.edit('design.csv', 'a', points('11111111'));
  me.edit('design.csv', 'b', points('22222222'));
});

describe('points that were given for one work', () => {
  it.each([true, false])('hold for the same work again, if --update is %s', async (isUpdate) => {
    me.mark({ a: { score: 70 }, b: { score: 80 } }, { isUpdate });
    expect(await grades()).toEqual({ a: '60', b: '90' });
  });

  it.each([true, false])(
    'give no grade and no letter for other work, if --update is %s',
    async (isUpdate) => {
      await me.giveBack();
      me.mark({ a: { score: 70, code: 'second' }, b: { score: 80 } }, { isUpdate });
      expect(await me.giveBack()).toMatchObject({
        stdout: expect.stringMatching(
          /^a has no grade: .*earlier work.*Y at the desk\na: 55 → no grade/,
        ),
        status: 1,
      });
      expect([me.has('letters/a.txt'), me.has('letters/b.txt')]).toEqual([false, true]);
    },
  );

  it('stay with that work if the spreadsheet saves them only after the next has come', async () => {
    const open = me.rows('design.csv');
    me.mark({ a: { score: 70, code: 'second' } });
    me.edit('design.csv', 'a', points('2'), open);
    expect(await grades()).toEqual({ a: '', b: '90' });
  });

  it('stay with the work on the screen, though new work comes meanwhile', async () => {
    const page = me.open('a');
    me.mark({ a: { score: 70, code: 'second' } });
    page.type({ ...points('2'), confirm: '' });
    expect(page.standing().summary).toContain('Reload the page');
    expect(await grades()).toEqual({ a: '', b: '90' });
  });
});

describe('after new work from two students', () => {
  beforeEach(() => me.mark({ a: { score: 70, code: 'second' }, b: { score: 90, code: 'second' } }));

  it.each([
    ['Y is pressed at the desk', () => me.type('a', { confirm: '' })],
    ['their first work comes back', () => me.mark({ a: { score: 70 } })],
  ])('one gets a grade again once %s', async (_, act) => {
    act();
    expect(await grades()).toEqual({ a: '60', b: '' });
  });

  it('changing one point makes all eight count, and names those that were kept', async () => {
    me.edit('design.csv', 'a', points('2'));
    const kept = /from the earlier work: Polymorphism, Inheritance.*Tests/;
    expect(await me.giveBack()).toMatchObject({
      grades: { a: '64', b: '' },
      stdout: expect.stringMatching(kept),
    });
    expect(me.open('a').standing().summary).toMatch(kept);
    me.type('a', { confirm: '' });
    expect((await me.giveBack()).stdout).not.toContain('kept');
  });

  it('changed points wait again if the first work comes back', async () => {
    me.edit('design.csv', 'a', points('2'));
    me.mark({ a: { score: 60 } });
    expect(await grades()).toEqual({ a: '', b: '' });
  });
});

describe('a score that was typed for work that could not be marked', () => {
  beforeEach(() => {
    me.mark({ c: {} });
    me.type('c', { score: '0' });
    me.mark({ c: { score: 100, code: 'second' } });
    me.type('c', points('22222222'));
  });

  it('holds the grade up, though the points are new', async () => {
    expect((await me.giveBack()).stdout).toContain(
      'c has no grade: the score 0 was given for earlier work',
    );
  });

  it.each([
    [{ score: '' }, '100'],
    [{ confirm: '' }, '50'],
  ])('until %j is typed', async (cells, grade) => {
    me.type('c', cells);
    expect(await grades()).toEqual({ a: '55', b: '90', c: grade });
  });
});

it('a score in a table that showed no results waits, if they have come meanwhile', async () => {
  me.mark({ c: {} });
  const open = me.rows('design.csv');
  me.mark({ c: { score: 100 } });
  me.edit('design.csv', 'c', { score: '0', ...points('22222222') }, open);
  expect((await grades()).c).toBe('');
  me.type('c', { confirm: '' });
  expect((await grades()).c).toBe('50');
});

it('a score that stood in for a missing one waits once the same files can be run', async () => {
  me.mark({ c: {} });
  me.type('c', { score: '0', ...points('22222222') });
  me.mark({ c: { score: 100 } });
  expect(await grades()).toEqual({ a: '55', b: '90', c: '' });
  me.type('c', { confirm: '' });
  expect((await grades()).c).toBe('50');
});

it('such a score waits too if those files had been run once before', async () => {
  me.mark({ a: {} });
  me.type('a', { score: '0' });
  expect((await grades()).a).toBe('25');
  me.mark({ a: { score: 60 } });
  expect((await grades()).a).toBe('');
});

it('such a score waits too if its row was refused while a column came back', async () => {
  me.mark({ c: {} });
  const rows = me.rows('design.csv');
  for (const row of rows) Reflect.deleteProperty(row, 'reason');
  me.edit('design.csv', 'c', { submission: 'slip', score: '0', ...points('22222222') }, rows);
  me.mark({ c: { score: 100 } });
  me.edit('design.csv', 'slip', { submission: 'c' });
  expect((await me.giveBack()).stdout).toContain('c has no grade: the score 0');
});

it('a score that is typed while the same work is marked again does not wait', async () => {
  new Filing(me.folder).begin([{ name: 'a', id: '' }], { replace: true });
  me.type('a', { score: '70' });
  me.mark({ a: { score: 60 } });
  expect((await grades()).a).toBe('60');
});

it('a change of mark is named even if there was no grade in between', async () => {
  await me.giveBack();
  me.mark({ a: { score: 70, code: 'second' } });
  await me.giveBack();
  me.type('a', { confirm: '' });
  expect((await me.giveBack()).stdout).toContain('a: 55 → 60');
});

describe('a remark', () => {
  const handIn = (files) => {
    me.mark({ a: { score: 60, files } });
    me.type('a', { confirm: '' });
  };
  const remarks = () =>
    me
      .rows('remarks.csv')
      .map(({ submission, file, line }) => `${submission} ${file}:${line}`)
      .sort();

  beforeEach(() => {
    handIn({ 'main.ts': 'one\nagain\ntwo\nagain\nthree' });
    me.type('a', { 'main.ts:3': 'Rename.' }, { code: 'two' });
    me.type('b', { 'main.ts:1': 'Fine.' }, { code: 'first' });
  });

  it.each([
    [{ 'main.ts': 'zero\none\nagain\n  two\nagain\nthree' }, 'main.ts:4'],
    [{ 'main.ts': 'two\r\nagain\r\nthree' }, 'main.ts:1'],
    [{ 'main.ts': 'one\nagain\nagain\nthree', 'other.ts': '\ntwo' }, 'other.ts:2'],
  ])('follows its line into %j', async (files, place) => {
    handIn(files);
    await me.giveBack();
    expect(remarks()).toEqual([`a ${place}`, 'b main.ts:1']);
    expect(me.read('letters/a.txt')).toContain(
      `${place.replace(':', ', line ')}:\n    two\nRename.`,
    );
  });

  it('does not jump to a twin of its line', () => {
    me.type('a', { 'main.ts:3': '', 'main.ts:2': 'Why?' }, { code: 'again' });
    handIn({ 'main.ts': 'one\ntwo\nagain\nthree' });
    expect(me.open('a').standing().apart).toContain('Why?');
  });

  it('is set apart if its line is gone, and stays out of the letter until it is confirmed', async () => {
    handIn({ 'main.ts': 'one\nagain\nother' });
    expect((await me.giveBack()).stdout).toContain(
      'a: the remark on main.ts:3 is not in the letter',
    );
    expect(me.read('letters/a.txt')).not.toContain('Rename.');
    const { fields, apart } = me.open('a').standing();
    expect(Object.values(fields)).not.toContain('Rename.');
    me.type('a', { [/data-field="(.*?)"/.exec(apart)?.[1] ?? '']: 'Rename.' });
    await me.giveBack();
    expect(me.read('letters/a.txt')).toContain('line 3 of your earlier work:\n    two\nRename.');
  });
});
