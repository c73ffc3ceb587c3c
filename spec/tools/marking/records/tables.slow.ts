import { mkdirSync, rmdirSync, statSync } from 'node:fs';
import { lecturers, points } from '../../../support/marks';

const newLecturer = lecturers();
let me = newLecturer();
const grades = async () => (await me.giveBack()).grades;
const remarks = () =>
  me.rows('remarks.csv').map(({ submission, remark }) => `${submission}: ${remark}`);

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
    expect(me.read('design.csv').replace(/-\d+/g, '')).toBe(
      sheet(a.replace('1', '0')).replace(/-\d+/g, ''),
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

  it('can be saved again and again from a spreadsheet that stays open', async () => {
    const open = me.rows('design.csv');
    for (const [score, grade] of [
      ['70', '60'],
      ['90', '70'],
    ]) {
      me.edit('design.csv', 'a', { score }, open);
      expect(await grades()).toEqual({ a: grade, b: '90' });
    }
  });

  it('names a value that such a spreadsheet takes back, since it may be an old copy', async () => {
    const open = me.rows('design.csv');
    me.edit('design.csv', 'a', { score: '70' }, open);
    await me.giveBack();
    me.edit('design.csv', 'a', {}, open);
    expect((await me.giveBack()).stdout).toMatch(/a: "" was typed for score.*"70" counts/);
  });

  it('may be held by Excel while the desk is used, and catches up later', async () => {
    const unlock = lock('design.csv');
    expect(me.type('a', { score: '70' })).toEqual(['Saved']);
    expect(me.open('a').standing().summary).toMatch(/design.csv is not up to date.*Excel/);
    expect(await me.giveBack()).toMatchObject({ grades: { a: '60', b: '90' }, status: 0 });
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
    expect(me.mark({ c: {} })).toEqual([expect.stringContaining('has no column')]);
    expect(me.read('design.csv')).toBe('mine');
  });

  it.each(['marks.csv', 'design.csv'])('%s is refused two rows for one record', async (table) => {
    me.file(table, me.read(table).replace(/^a(,.*\r\n)/m, '$&copy$1'));
    const twice = me.read(table);
    expect(await me.giveBack()).toMatchObject({
      grades: { a: '', b: '90' },
      stdout: expect.stringContaining(`${table}, row 3: copy has an earlier row too`),
    });
    expect(me.read(table)).toBe(twice);
  });
});

describe('an old copy', () => {
  it.each([
    ['with the cell of the record', (text) => text],
    ['without it', (text) => text.replace(/,(hanabi record|x\w+-\d+)/g, '')],
  ])('of marks.csv, %s, does not bring back the old score', async (_, change) => {
    const old = change(me.read('marks.csv'));
    me.mark({ a: { score: 70 } });
    me.file('marks.csv', old);
    expect(await me.giveBack()).toMatchObject({
      grades: { a: '60', b: '90' },
      stdout: expect.stringMatching(/^a: marks.csv held older values[^\n]*\nEach letter/),
    });
    expect((await me.giveBack()).stdout).not.toContain('older');
  });

  it('gives its edits, but none over a newer value, which the desk then offers', async () => {
    const old = me.rows('design.csv');
    me.type('a', { Tests: '2' });
    me.edit('design.csv', 'a', { Tests: '0', score: '70' }, old);
    expect(await me.giveBack()).toMatchObject({
      grades: { a: '62', b: '90' },
      stdout: expect.stringContaining('a: "0" was typed for Tests'),
    });
    expect(me.open('a').standing().summary).toContain('You typed "0"');
    me.type('a', { Tests: '2' });
    expect(me.open('a').standing().summary).not.toContain('You typed');
  });

  it('of remarks.csv deletes no newer remark, though deleting a row does', async () => {
    const old = me.read('remarks.csv');
    me.type('a', { 'main.ts:2': 'Newer.' });
    me.file('remarks.csv', old);
    me.deleteRows('remarks.csv', 'b');
    await me.giveBack();
    expect(remarks()).toEqual(['a: Rename.', 'a: Newer.']);
  });
});

describe('a student', () => {
  it.each([[['marks.csv', 'design.csv']], [['design.csv']]])(
    'who is renamed in %j keeps the points and remarks, and can hand in again',
    async (tables) => {
      for (const table of tables) me.edit(table, 'a', { submission: 'renamed' });
      me.mark({ a: { score: 70 } });
      expect(await me.giveBack()).toMatchObject({
        grades: { renamed: '60', b: '90' },
        stdout: expect.stringMatching(/^Each/),
      });
      expect(me.read('letters/renamed.txt')).toContain('Rename.');
    },
  );

  it('can be given an ID, but an ID that Excel has rounded is no edit', async () => {
    me.edit('marks.csv', 'a', { id: '123456789012345678' });
    await me.giveBack();
    me.edit('design.csv', 'a', { id: '1,23457E+17' });
    me.edit('marks.csv', 'b', { id: '100' });
    await me.giveBack();
    expect(me.rows('final.csv').map(({ id }) => id)).toEqual(['123456789012345678', '102']);
  });

  it("who is given another's name gets no grade, and gives them no score", async () => {
    me.mark({ late: { score: 100 } });
    me.deleteRows('marks.csv', 'a');
    me.edit('marks.csv', 'late', { submission: 'a' });
    expect((await me.giveBack()).stdout).toContain('another student has this name too');
    expect(me.folder.recordWith('a')?.result('score')).toBe('60');
  });

  it("who is given another's ID gets no grade", async () => {
    me.edit('marks.csv', 'a', { id: '102' });
    expect(await grades()).toEqual({ a: '', b: '' });
  });

  it('who is not in the class any more is listed until their row of design.csv is deleted', async () => {
    me.mark({ a: { score: 60 } }, { isUpdate: false });
    expect((await me.giveBack()).stdout).toContain(
      'b has no grade: it is in design.csv, but not in marks.csv',
    );
    me.deleteRows('design.csv', 'b');
    expect(await me.giveBack()).toMatchObject({ grades: { a: '55' }, status: 0 });
  });

  it('has the score that is typed in marks.csv until they are marked again', async () => {
    me.edit('marks.csv', 'a', { score: '70' });
    expect(await grades()).toEqual({ a: '60', b: '90' });
    me.mark({ a: { score: 100 } });
    expect(await me.giveBack()).toMatchObject({
      grades: { a: '75' },
      stdout: expect.stringContaining('the score 70 typed in marks.csv is gone'),
    });
  });
});

describe('a row that is added to remarks.csv', () => {
  const add = (row) => me.file('remarks.csv', `${me.read('remarks.csv')}${row}\r\n`);

  it('finds the ID 102 under 102.0', async () => {
    add('b,102.0,main.ts,2,,Added.');
    await me.giveBack();
    expect(me.read('letters/b 102.txt')).toMatch(/Fine.*Added/s);
  });

  it("may be a copy of another student's row", async () => {
    add(me.read('remarks.csv').split('\r\n')[1].replace('a,,main.ts,1', 'b,102,main.ts,2'));
    await me.giveBack();
    expect(remarks()).toEqual(['a: Rename.', 'b: Fine.', 'b: Rename.']);
  });

  it.each([
    [
      'b,102,main.ts,"1,400",,Added.',
      'row 4, column "line": expected a number in digits alone, found "1,400"',
    ],
    ['b,102,mian.ts,1,,Added.', 'row 4, column "file": the student has no file "mian.ts"'],
    ['nobody,,main.ts,1,,Added.', 'row 4: no student has this name and ID'],
  ])('such as %s is refused, and stays', async (row, cause) => {
    add(row);
    expect(await me.giveBack()).toMatchObject({
      stdout: expect.stringContaining(cause),
      status: 1,
    });
    expect(me.read('remarks.csv')).toContain(row);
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

it('a damaged record is named', async () => {
  const file = me.file(`records/${me.folder.recordWith('a')?.id}.json`, '{"format": 4');
  expect(await me.giveBack()).toMatchObject({ stderr: expect.stringContaining(file), status: 2 });
});
