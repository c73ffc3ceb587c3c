import { mkdirSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { lecturers, points } from '../../../support/marks';

const TAG = 'hanabi record';
const newLecturer = lecturers();
let me = newLecturer();
const grades = async () => (await me.giveBack()).grades;

/** Only Windows locks a file. A folder in the way of the draft fails the same write. */
function lock(table) {
  const obstacle = me.file(`${table}.${process.pid}.tmp`);
  mkdirSync(obstacle);
  return () => rmdirSync(obstacle);
}

beforeEach(() => {
  me = newLecturer();
  me.mark({ a: { score: 60 }, b: { score: 80, id: '102' } });
  me.type('a', { ...points('11111111'), 'main.ts:1': 'Rename.' });
  me.type('/102', { ...points('22222222'), 'main.ts:1': 'Fine.' });
});

it('each value is kept, with its time, marker and work', () => {
  me.edit('design.csv', 'a', { Tests: '2' });
  const { data, work } = me.folder.recordWith('a') ?? {};
  const stamp = { marker: 'lecturer', work, time: expect.stringMatching(/^20\d\d-/) };
  expect(data?.entries.filter(({ field }) => field === 'Tests')).toMatchObject([
    { value: '1', ...stamp },
    { value: '2', ...stamp },
  ]);
});

describe('a table', () => {
  it('is not written unless a value in it changes', async () => {
    const files = () =>
      ['marks.csv', 'design.csv', 'remarks.csv'].map((name) => statSync(me.file(name)).ino);
    const before = files();
    await me.giveBack();
    me.mark({ a: { score: 60 } });
    expect(files()).toEqual(before);
  });

  it("keeps the lecturer's title, columns, order and separators", () => {
    const [header, a, b] = me.read('design.csv').slice(1).replaceAll(',', ';').split('\r\n');
    const sheet = (row) => `Group 1;;\nmine;${header}\n"x";${b}\n"y;z";${row}\n;;;\n`;
    me.file('design.csv', sheet(a));
    me.type('a', points('0'));
    expect(me.read('design.csv').replace(/-x\w+/g, '')).toBe(
      sheet(a.replace('1', '0')).replace(/-x\w+/g, ''),
    );
  });

  it('gets a row for a late student, and a row back that was deleted', () => {
    me.deleteRows('design.csv', 'a');
    me.mark({ '=late': {} });
    expect(me.rows('design.csv').map(({ submission, Tests }) => submission + Tests)).toEqual([
      'b2',
      'a1',
      "'=late",
    ]);
  });

  it('can have a cell changed, and changed back', async () => {
    me.type('a', { comment: 'The row is now the latest.' });
    me.edit('design.csv', 'a', { score: '70' });
    expect(await grades()).toEqual({ a: '60', b: '90' });
    me.edit('design.csv', 'a', { score: '' });
    expect(await grades()).toEqual({ a: '55', b: '90' });
  });

  it('may be held by Excel while the desk is used, and catches up later', async () => {
    const unlock = lock('design.csv');
    expect(me.type('a', { score: '70' })).toEqual(['Saved']);
    expect(me.open('a').standing().summary).toMatch(/design.csv is not up to date.*Excel/);
    expect(await me.giveBack()).toMatchObject({
      grades: { a: '60', b: '90' },
      status: 0,
      stdout: expect.not.stringContaining('did not count'),
    });
    unlock();
    await me.giveBack();
    expect(me.rows('design.csv')[0].score).toBe('70');
  });

  it('that is marks.csv, and is held, gets a stand-in', () => {
    lock('marks.csv');
    expect(() => me.mark({ a: { score: 70 } })).toThrow('marks.new.csv');
    expect(me.rows('marks.new.csv').map(({ score }) => score)).toEqual(['70', '80']);
  });

  it('is left alone while it cannot be read', () => {
    me.file('design.csv', 'mine');
    expect(me.mark({ c: {} }).troubles).toEqual([expect.stringContaining('has no column')]);
    expect(me.read('design.csv')).toBe('mine');
  });

  it('is refused two rows for one record', async () => {
    const twice = me.read('design.csv').replace(/^a,.*\r\n/m, '$&$&');
    me.file('design.csv', twice);
    expect(await me.giveBack()).toMatchObject({
      grades: { a: '', b: '90' },
      stdout: expect.stringContaining('design.csv, row 3: a has an earlier row too'),
    });
    expect(me.read('design.csv')).toBe(twice);
  });
});

describe('a row is refused, and stays as it is,', () => {
  async function expectRefused(cause, expected) {
    const table = me.read('design.csv');
    const stdout = expect.stringMatching(cause);
    expect(await me.giveBack()).toMatchObject({ grades: expected, stdout, status: 1 });
    expect(me.read('design.csv')).toBe(table);
    rmSync(me.file('design.csv'));
  }

  it('if it was sorted without its last column', async () => {
    const [a, b] = me.rows('design.csv');
    me.edit('design.csv', '', {}, [
      { ...b, [TAG]: a[TAG] },
      { ...a, [TAG]: b[TAG] },
    ]);
    await expectRefused(/row \d: "a" stands beside the cell "hanabi record" of b/, {
      a: '',
      b: '',
    });
    expect(await grades()).toEqual({ a: '55', b: '90' });
  });

  it.each([{ submission: 'renamed' }, { id: '103' }])('if it says %j', async (cells) => {
    me.edit('design.csv', 'b', { ...cells, Tests: '0' });
    await expectRefused(/row 3: .* a name cannot be changed/, { a: '55', b: '' });
    expect(await grades()).toEqual({ a: '55', b: '90' });
  });

  it('if a Western code page has taken its letters', async () => {
    me.mark({ Иван: { score: 0 } });
    me.type('Иван', points('22222222'));
    me.type('a', { comment: 'Хорошо? Да, OK.' });
    me.file('design.csv', me.read('design.csv').slice(1).replace(/[а-я]/gi, '?'));
    await expectRefused(/row 2: "comment" has \? .*row 4: "\?{4}"/s, { a: '', b: '90', Иван: '' });
    expect(await grades()).toEqual({ a: '55', b: '90', Иван: '50' });
    expect(me.read('letters/a.txt')).toContain('Хорошо? Да, OK.');
  });

  it('if a text has been added to, and a Western code page has taken its letters', async () => {
    me.type('a', { comment: 'Хорошо' });
    me.edit('design.csv', 'a', { comment: '??????, ?? ??????' });
    await expectRefused(/row 2: "comment" has \?/, { a: '', b: '90' });
  });

  it.each([
    ['has its cell', {}, /row 2: its values are for other work/],
    ['has no cell, and the student has had two works', { [TAG]: '' }, /may be for other work/],
  ])('if it gives a value for earlier work, and %s', async (_, cells, cause) => {
    const open = me.rows('design.csv');
    me.mark({ a: { score: 60, code: 'second' } });
    me.type('a', { confirm: '' });
    me.edit('design.csv', 'a', { ...cells, score: '100' }, open);
    await expectRefused(cause, { a: '', b: '90' });
    expect(await grades()).toEqual({ a: '55', b: '90' });
  });
});

it.each(['Где тесты?', 'Где код?'])('a comment may become the question %j', async (comment) => {
  me.type('a', { comment: 'Где тесты' });
  me.edit('design.csv', 'a', { comment });
  expect(await grades()).toEqual({ a: '55', b: '90' });
  expect(me.read('letters/a.txt')).toContain(comment);
});

it('a worksheet goes once an ID has been corrected', async () => {
  const site = newLecturer().file('site.csv', 'Student,ID,Hanabi\nPoints Possible,,100\na,7,\n');
  me.edit('design.csv', 'a', { id: '7' });
  await me.giveBack('--worksheet', site, '--grade-column', 'Hanabi');
  await me.giveBack();
  expect(me.has('worksheet.csv')).toBe(true);
  me.edit('design.csv', 'a', { id: '8' });
  await me.giveBack();
  expect(me.has('worksheet.csv')).toBe(false);
});

describe('a row that is not current', () => {
  it('erases no penalty, if its columns came back while it was refused', async () => {
    me.type('a', { adjustment: '-20', reason: 'Late.' });
    const rows = me.rows('design.csv');
    for (const row of rows)
      for (const column of ['adjustment', 'reason']) Reflect.deleteProperty(row, column);
    me.edit('design.csv', 'a', { submission: 'slip' }, rows);
    expect(await grades()).toEqual({ a: '', b: '90' });
    me.edit('design.csv', 'slip', { submission: 'a' });
    me.edit('design.csv', 'b', { Tests: '0' });
    expect(await grades()).toEqual({ a: '35', b: '86' });
  });

  it("erases no penalty, if another marker's table is saved over ours", async () => {
    const other = me.copyTo(newLecturer());
    other.edit('design.csv', 'a', { comment: 'Theirs.' });
    me.type('a', { adjustment: '-20', reason: 'Late.' });
    me.file('design.csv', other.read('design.csv'));
    expect(await me.giveBack()).toMatchObject({
      grades: { a: '35', b: '90' },
      stdout: expect.stringMatching(
        /^a: row 2 of .* did not count: adjustment "", reason ""\nEach/,
      ),
    });
    expect(me.read('letters/a.txt')).toContain('Theirs.');
    expect((await me.giveBack()).stdout).not.toContain('did not count');
  });

  it('makes a dispute of a correction, which the fresh table settles for good', async () => {
    const open = me.rows('design.csv');
    me.edit('design.csv', 'a', { score: '70' }, open);
    expect(await grades()).toEqual({ a: '60', b: '90' });
    me.edit('design.csv', 'a', { score: '90' }, open);
    expect((await me.giveBack()).stdout).toMatch(/a has no grade: .*score \("70" or "90"\)/);
    me.edit('design.csv', 'a', { score: '70' });
    expect(await grades()).toEqual({ a: '60', b: '90' });
    me.edit('design.csv', 'a', { score: '90' }, open);
    expect(await grades()).toEqual({ a: '60', b: '90' });
  });

  it('does not fill a field that was cleared', async () => {
    const open = me.rows('design.csv');
    for (const score of ['70', '']) me.type('a', { score });
    me.edit('design.csv', 'a', { score: '90' }, open);
    expect(await grades()).toEqual({ a: '', b: '90' });
  });

  it('is found by its name and ID if it has no cell', async () => {
    me.file('design.csv', 'submission,id,score,comment\nb,102.0,100,\na,,,');
    expect(await grades()).toEqual({ a: '55', b: '100' });
    expect(me.rows('design.csv')[0]).toMatchObject({ id: '102', Tests: '2' });
  });
});

describe('a student', () => {
  it.each(['1,23457E+17', '1.2E+17', '123456789012345000'])(
    'can be given an ID, and Excel may then show it as %s',
    async (id) => {
      me.edit('design.csv', 'a', { id: '123456789012345678' });
      me.mark({ c: { id: '123456789012345679', score: 0 } });
      me.edit('design.csv', 'a', { id, score: '70' });
      me.edit('design.csv', 'c', { id, ...points('22222222') });
      expect(await grades()).toEqual({ a: '60', b: '90', c: '50' });
      expect(me.rows('final.csv')[0].id).toBe('123456789012345678');
    },
  );

  it("who is given another's ID gets no grade", async () => {
    me.edit('design.csv', 'a', { id: '102' });
    expect(await grades()).toEqual({ a: '', b: '' });
  });

  it('who is not in the class any more is listed until their row is deleted', async () => {
    me.mark({ a: { score: 60 } }, { isUpdate: false });
    expect((await me.giveBack()).stdout).toMatch(
      /b has no grade: .*row 3 names nobody in the class/,
    );
    me.deleteRows('design.csv', 'b');
    expect(await me.giveBack()).toMatchObject({ grades: { a: '55' }, status: 0 });
  });
});

describe('a report that has been edited', () => {
  it.each([
    ['marks', { score: '70' }, 'at the desk, or in design.csv'],
    ['remarks', { remark: 'Other.' }, 'type a remark at the desk'],
  ])('is kept beside %s.csv, and changes nothing', async (name, cells, advice) => {
    const before = me.read(`${name}.csv`);
    me.edit(`${name}.csv`, 'a', cells);
    const edited = me.read(`${name}.csv`);
    expect(await me.giveBack()).toMatchObject({
      grades: { a: '55', b: '90' },
      stdout: expect.stringContaining(advice),
      status: 1,
    });
    expect([me.read(`${name}.csv`), me.read(`${name}.edited.csv`)]).toEqual([before, edited]);
    expect((await me.giveBack()).status).toBe(0);
  });

  it('is still named by the next command if the desk has seen it first', () => {
    me.edit('marks.csv', 'a', { score: '70' });
    expect(me.ask('GET ')).toContain('marks.edited.csv');
    expect(me.mark({ c: {} }).warnings).toEqual([expect.stringContaining('marks.edited.csv')]);
  });
});

it.each(['Good.\n\n- one;\n- two', "'-' is a minus;\t=no", '=1+1', '"a", b\n+c'])(
  'the comment %j reaches the letter as it was typed, even through a spreadsheet',
  async (comment) => {
    me.type('a', { comment });
    expect(me.rows('design.csv')[0].comment).not.toMatch(/(^|[;\n])\s*[=+-]/);
    me.edit('design.csv', 'a', { Tests: '2' });
    await me.giveBack();
    expect(me.read('letters/a.txt')).toContain(`Comment: ${comment}\n`);
  },
);
