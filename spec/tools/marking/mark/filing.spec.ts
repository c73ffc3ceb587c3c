import { readdirSync, rmSync } from 'node:fs';
import { Filing } from '../../../../src/tools/marking/mark/filing';
import { lecturers } from '../../../support/marks';

const newLecturer = lecturers();
let me = newLecturer();
const interrupt = (isUpdate) =>
  new Filing(me.folder).begin([{ name: 'b', id: '' }], { update: isUpdate, replace: !isUpdate });
const scores = (table = 'marks.csv') =>
  me.rows(table).map(({ submission, score }) => `${submission} ${score}`);

beforeEach(() => {
  me = newLecturer();
  me.mark({ a: { id: '7', score: 100 }, b: { score: 50 } });
});

describe('an update', () => {
  it("replaces a student's own row, and keeps the others, with a column that the lecturer has added", () => {
    me.edit('design.csv', 'a', { mine: 'good' });
    me.mark({ 'a, renamed': { id: '7' }, late: { score: 1 } });
    expect(scores()).toEqual(['a, renamed ', 'b 50', 'late 1']);
    expect(me.rows('design.csv')[0].mine).toBe('good');
  });

  it('changes no row when it is interrupted', () => {
    interrupt(true);
    expect(scores()).toEqual(['a 100', 'b 50']);
  });
});

describe('a new table', () => {
  it('leaves the last complete one beside it, even after two interrupted runs', () => {
    interrupt(false);
    interrupt(false);
    expect(scores()).toEqual(['b ']);
    me.mark({ b: {} }, { isUpdate: false });
    expect(scores('marks.previous.csv')).toEqual(['a 100', 'b 50']);
  });

  it('replaces one that cannot be read', () => {
    me.file('marks.csv', 'mine');
    me.mark({ b: { score: 1 } }, { isUpdate: false });
    expect([scores(), me.read('marks.edited.csv')]).toEqual([['b 1'], 'mine']);
  });
});

describe('edited feedback', () => {
  beforeEach(() => me.file('feedback/b.txt', 'Well done.'));

  it('stays if the machine has nothing new to say', () => {
    me.mark({ b: { score: 50 } }, { isUpdate: false });
    expect(me.read('feedback/b.txt')).toBe('Well done.');
  });

  it('is otherwise kept beside the new one, for good', () => {
    me.mark({ b: {} });
    me.mark({ b: {} });
    expect(me.read('feedback/b.previous.txt')).toBe('Well done.');
  });
});

it('a student gets their row even if the feedback cannot be written', () => {
  rmSync(me.file('feedback'), { recursive: true });
  me.file('feedback', 'a file in the way');
  me.mark({ b: {} });
  expect(me.read('marks.csv')).toContain('b,,not marked,,"no reason; cannot write');
});

it("a folder called work that is the lecturer's own is left alone", () => {
  rmSync(me.file('work/.hanabi'));
  me.mark({ b: { code: 'second' } });
  expect(me.read('work/b/main.ts')).toBe('first');
});

describe("a student's name", () => {
  it.each([
    ['=1+1', "'=1+1"],
    ['a;=1', `"a;'=1"`],
    ['a, "b"', '"a, ""b"""'],
    ['a\x1b\nb', 'a  b'],
  ])('such as %j stays text in the table', (name, cell) => {
    me.mark({ [name]: {} });
    expect(me.read('marks.csv')).toContain(`\r\n${cell},,not marked,,no reason,`);
  });

  it('gives a feedback file of its own on any system', () => {
    me.mark({ 'a:b': {}, 'A?B': {}, nul: {} });
    expect(readdirSync(me.file('feedback'))).toEqual(
      expect.arrayContaining(['A_B (2).txt', '_nul.txt', 'a_b.txt']),
    );
  });
});

it("a twin's note stays if the same work gets another signature, as after an upgrade", () => {
  const me = newLecturer();
  const work = { score: 100, files: { 'main.ts': 'const copied = 1;' } };
  me.mark({ a: work, b: work });
  me.folder.update(({ records }) => {
    for (const { handIn } of records) Object.assign(handIn, { source: 'of an earlier release' });
  });
  me.mark({ a: work });
  expect(me.rows('marks.csv')[1].note).toContain('the same as that of a');
});
