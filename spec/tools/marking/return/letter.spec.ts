import { readdirSync, renameSync, rmSync } from 'node:fs';
import { lecturers, points } from '../../../support/marks';

const newLecturer = lecturers();
let me = newLecturer();
const letterOf = async (name) => (await me.giveBack()) && me.read(`letters/${name}.txt`);

beforeEach(() => {
  me = newLecturer();
  me.mark({ a: { score: 70, id: '7', slips: ['printed twice'], wouldScore: 95 }, й: {} });
  me.edit('design.csv', 'a', points('12010210'));
  me.edit('design.csv', 'й', { ...points('22222222'), score: '10' });
});

describe('a letter', () => {
  it('quotes the words for the points that were given', async () => {
    const letter = await letterOf('a 7');
    expect(letter).toContain('Design: 13 of 26.');
    expect(letter).toContain(
      'Players and board (weight 2): 1 of 2. Two players make the moves, but',
    );
    expect(letter).toContain('Polymorphism (weight 3): 2 of 2. Each kind of move is a class');
    expect(letter).toContain('Inheritance (weight 2): 0 of 2. There is none beyond');
  });

  it('gives one score, and says if the teacher has set it', async () => {
    expect(await letterOf('a 7')).toMatch(/Results: 70 of 100.\n.*score 70 of 100.*would be 95/s);
    me.edit('design.csv', 'a', { score: '82' });
    expect(await letterOf('a 7')).toContain('Results: 82 of 100. Your teacher has set this score.');
    expect(await letterOf('a 7')).not.toMatch(/70|95/);
    expect(await letterOf('й')).not.toContain('no score');
  });

  it('has the feedback even if its file is gone', async () => {
    rmSync(me.file('feedback/a 7.txt'));
    expect((await me.giveBack()).stdout).toContain('a: feedback/a 7.txt is missing');
    expect(await letterOf('a 7')).toContain('What was run: main.ts');
  });

  it('has edited feedback, even if a zip from a Mac has changed its name', async () => {
    renameSync(me.file('feedback/й.txt', 'Edited.'), me.file('feedback/й.txt'.normalize('NFD')));
    expect(await letterOf('й')).toContain('Edited.');
  });

  it('says nothing of a busy computer, though the note does', async () => {
    me.mark({ a: { score: 70, id: '7', usedOvertime: true } });
    expect(await letterOf('a 7')).not.toContain('busy');
    expect(me.rows('marks.csv')[0].note).toContain('the computer was busy');
  });

  it('begins with the type errors if the program could not be run', async () => {
    const typeErrors = '1, first at main.ts:1: Oops.';
    me.mark({ a: { score: 70, id: '7', typeErrors }, й: { typeErrors } });
    expect(await letterOf('a 7')).toContain('type errors, which change no score: 1');
    expect(await letterOf('й')).toContain(`run:\n\ntype errors: ${typeErrors}\n\nno reason`);
  });

  it('has no marks for letters that were not UTF-8', async () => {
    me.type('/7', { 'main.ts:1': 'Why?' }, { code: '// \ufffd\ufffd' });
    expect(await letterOf('a 7')).toContain('    // …\nWhy?');
  });
});

describe('a second return', () => {
  beforeEach(() =>
    me.giveBack(
      '--worksheet',
      me.file('sheet.csv', 'Identifier,Grade,Maximum grade\nParticipant 7,,100'),
    ),
  );

  it('says nothing new, and keeps the worksheet, if no mark has changed', async () => {
    expect((await me.giveBack()).stdout).toMatch(/^Each letter/);
    expect(me.read('worksheet.csv')).toContain('60.00');
  });

  it('names each change, and leaves no stale file to upload', async () => {
    me.edit('design.csv', 'a', { score: '82' });
    me.edit('design.csv', 'й', { score: '' });
    me.file('letters/mine.txt', 'A note of my own.');
    expect((await me.giveBack()).stdout).toMatch(
      /^й has no grade.*\na: 60 → 66\nй: 55 → no grade\nworksheet.csv held old grades/,
    );
    expect(me.has('worksheet.csv')).toBe(false);
    expect(readdirSync(me.file('letters')).sort()).toEqual(['a 7.txt', 'mine.txt']);
  });
});
