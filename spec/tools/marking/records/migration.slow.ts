import { rmSync } from 'node:fs';
import { hanabi } from '../../../support/cli';
import { read } from '../../../support/files';
import { lecturers, points } from '../../../support/marks';

const newLecturer = lecturers();

/** Each of these folders was written by the release of that format. */
function withFolder(format) {
  const me = newLecturer();
  const files = JSON.parse(read(`spec/support/marks-folder-${format}.json`));
  for (const name of Object.keys(files)) me.file(name, files[name]);
  return { me, files };
}

it.each([1, 2, 3])(
  'a folder of format %d keeps its tables, and every cell of marks.csv',
  async (format) => {
    const { me, files } = withFolder(format);
    const rows = me.rows('marks.csv');
    await me.giveBack();
    expect(me.rows('marks.csv')).toMatchObject(rows);
    for (const name of Object.keys(files).filter((one) => /(?<!final)\.csv$/.test(one)))
      expect(me.read(`earlier-tables/${name}`)).toBe(files[name]);
  },
);

it('a folder of format 1 can be marked at the desk, and updated', async () => {
  const { me } = withFolder(1);
  me.type('/7', points('22222222'));
  me.mark({ late: { score: 10 } });
  expect((await me.giveBack()).grades).toEqual({ 'Student 1': '53', 'Student 2': '', late: '' });
  expect(me.read('letters/Student 1 7.txt')).toContain('9 of 22');
});

describe('the migration is announced even if the command then refuses', () => {
  const ANNOUNCED = { stdout: expect.stringContaining('seed 1, and our first scheme'), status: 2 };

  it('mark, of one student without --update', async () => {
    const [{ me }, late] = [withFolder(2), newLecturer()];
    late.file('late.pdf', '');
    expect(await hanabi(['mark', late.file(''), '--out', me.file('')])).toMatchObject(ANNOUNCED);
  });

  it('merge, of another class', async () => {
    const [{ me }, other] = [withFolder(2), newLecturer()];
    other.mark({ stranger: { score: 10 } });
    expect(await hanabi(['merge', me.file(''), other.file('')])).toMatchObject(ANNOUNCED);
  });
});

it('a folder of format 2 gives its marks, until a student is marked again', async () => {
  const { me } = withFolder(2);
  expect((await me.giveBack()).grades).toEqual({ 'Student 1': '75' });
  expect(me.read('letters/Student 1 7.txt')).toMatch(/Typed before.*Every result was right/s);
  me.mark({ 'Student 1': { id: '7', score: 100 } });
  expect((await me.giveBack()).stdout).toContain('earlier work');
});

describe('a folder of format 3', () => {
  it('keeps its points, texts and remarks, who waits, and what was overwritten', async () => {
    const { me } = withFolder(3);
    expect(await me.giveBack()).toMatchObject({
      grades: { 'Student 1': '65', 'Student 2': '' },
      stdout: expect.stringMatching(
        /seed 1, and our first scheme.*"Typed last" was typed for reason.*Student 2: 45 → no grade/s,
      ),
    });
    expect(me.read('letters/Student 1 7.txt')).toMatch(
      /Good.\n\n- one;\n- two\n.*line 2:\n.*\nWhy\?/s,
    );
    expect(me.read('letters/Student 1 7.txt')).not.toContain('score 7');
    me.type('/008', { confirm: '' });
    expect((await me.giveBack()).grades).toEqual({ 'Student 1': '65', 'Student 2': '45' });
    expect(me.read('letters/Student 2 008.txt')).toContain('line 2 of your earlier work:\n    two');
  });

  it("knows a score in marks.csv for the lecturer's", async () => {
    const { me } = withFolder(3);
    me.edit('design.csv', 'Student 1', { score: '' });
    me.edit('marks.csv', 'Student 1', { score: '30' });
    await me.giveBack();
    expect(me.read('letters/Student 1 7.txt')).toContain(
      'Results: 30 of 100. Your teacher has set',
    );
  });

  it('holds up a score that was typed while the student was not marked', async () => {
    const { me } = withFolder(3);
    me.file('marks.previous.csv', 'submission,id,status\nStudent 1,7,not marked');
    expect((await me.giveBack()).grades['Student 1']).toBe('');
  });

  it('shows its source at the desk', () => {
    expect(withFolder(3).me.ask('GET student', { student: '/008' })).toContain('id="notes.rb:3"');
  });

  it('holds up only the old score, if the points were changed after the new work', async () => {
    const { me } = withFolder(3);
    me.edit('design.csv', 'Student 2', points('2'));
    expect((await me.giveBack()).stdout).toContain('Student 2 has no grade: the score 40');
    me.type('/008', { score: '40' });
    expect((await me.giveBack()).grades).toEqual({ 'Student 1': '65', 'Student 2': '49' });
  });

  it('is not touched while one of its tables cannot be read', async () => {
    const { me, files } = withFolder(3);
    me.file('remarks.csv', 'mine');
    expect((await me.giveBack()).status).toBe(2);
    expect([me.has('records'), me.read('design.csv')]).toEqual([false, files['design.csv']]);
  });
});

describe('a folder of format 4', () => {
  // Release 1.4 gives these.
  const GRADES = {
    corrected: '80',
    renamed: '100',
    disputed: '',
    waits: '',
    'confirmed too': '90',
    edited: '58',
  };

  it('keeps its corrected scores, names, remarks and disputes, and the edits that wait in its tables', async () => {
    const { me, files } = withFolder(4);
    const { grades, stdout } = await me.giveBack();
    expect(grades).toEqual(GRADES);
    expect(stdout).toMatch(/seed 1, and our first scheme.*differ on Tests.*edited: 60 → 58/s);
    expect(stdout).not.toMatch(/was edited|did not count|could not be read/);
    expect(me.rows('remarks.csv').map(({ remark }) => remark)).toEqual([
      'Added.',
      'Stays.',
      'Changed.',
    ]);
    expect(me.rows('marks.csv').at(-1)).toMatchObject({ id: '55', note: 'Checked.' });
    expect(me.rows('marks.csv')[0]).toMatchObject({ 'bugs caught': '11', 'bugs total': '12' });
    expect([me.has('new-work.csv'), me.has('letters/edited.txt')]).toEqual([false, false]);
    expect(me.read('earlier-tables/marks.csv')).toBe(files['marks.csv']);
  });

  it('names a value that was typed over an older one', async () => {
    expect((await withFolder(4).me.giveBack()).stdout).toContain(
      'renamed: "Second." was typed for comment',
    );
  });

  it('lets a renamed student hand in under the first name', async () => {
    const { me } = withFolder(4);
    me.mark({ old: { score: 50 } });
    expect((await me.giveBack()).grades).toEqual({ ...GRADES, renamed: '75' });
  });

  it('gives the same marks if the migration is stopped, and runs again', async () => {
    const { me, files } = withFolder(4);
    await me.giveBack();
    rmSync(me.file('class.json'));
    for (const name of Object.keys(files).filter((one) => one.endsWith('.csv')))
      me.file(name, files[name]);
    expect((await me.giveBack()).grades).toEqual(GRADES);
  });

  it('renames nobody for a table that was sorted without its last column', async () => {
    const { me } = withFolder(4);
    const [one, two, ...others] = me.rows('design.csv');
    const tagged = (row, other) => ({ ...row, 'hanabi record': other['hanabi record'] });
    me.edit('design.csv', '', {}, [tagged(two, one), tagged(one, two), ...others]);
    expect((await me.giveBack()).grades).toEqual({ ...GRADES, corrected: '', renamed: '' });
  });

  it('can be merged as it is, again and again, and is not changed by that', async () => {
    const [{ me }, { me: copy }] = [withFolder(4), withFolder(4)];
    copy.edit('design.csv', 'corrected', { adjustment: '-10', reason: 'Late.' });
    for (const _ of [1, 2]) await me.merge(copy);
    expect((await me.giveBack()).grades).toEqual({ ...GRADES, corrected: '70' });
    expect(copy.has('class.json')).toBe(false);
  });

  it('gives no grade for a record that is missing', async () => {
    const { me } = withFolder(4);
    rmSync(me.file(`records/${me.rows('marks.csv')[0]['hanabi record'].split('-')[0]}.json`));
    expect((await me.giveBack()).grades).toEqual({ ...GRADES, corrected: '' });
  });
});

it('a folder with no scheme has the lines and the weights on which stored marks rest', async () => {
  const { me } = withFolder(2);
  await me.giveBack();
  expect(me.folder.scheme.lines.map(({ name, weight }) => `${name} ${weight}`).join()).toBe(
    'Players and board 2,Polymorphism 3,Inheritance 2,Encapsulation 2,One job each 1,Each rule once 1,Knowledge 1,Tests 1',
  );
});

it('01 and 1 stay apart, even after Excel has dropped the zero', () => {
  const me = newLecturer();
  me.file('marks.csv', 'submission,id,score,feedback\n1,,30,feedback/01.txt\n1,,70,feedback/1.txt');
  const scores = ['01', '1', '001'].map((name) => me.folder.recordWith(name)?.handIn.score);
  expect(scores).toEqual([30, 70, undefined]);
  expect(me.folder.open(() => me.rows('design.csv'))).toHaveLength(2);
});
