import { readFileSync, rmSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expectRefusal, hanabi } from '../support/cli';
import { read, scratchFiles } from '../support/files';

const scratch = scratchFiles();
let folders = 0;
const file = (name, content?) => scratch(`${folders}/${name}`, content);
const HEADER =
  'submission;id;Players and board;Polymorphism;Inheritance;Encapsulation;One job each;Each rule once;Knowledge;Tests;score;comment';
const A = 'a_1;7;2;2;2;2;2;2;2;2;;"Good;\n""very"""';
const B = 'b;8;1;1;1;1;1;1;1;1,0;70,5;';

// As Excel saves it in Russia.
const fillIn = (...rows) => file('design.csv', `\ufeff${[HEADER, ...rows, ';;;'].join('\r\n')}`);
const giveBack = (...args) => hanabi(['return', file(''), ...args]);

beforeEach(() => {
  folders++;
  file('marks.csv', 'submission,id,score,feedback\r\na_1,7,50,feedback/a.txt\r\nb,8,,\r\n');
  file('feedback/a.txt', 'Edited by hand.');
  fillIn(B, A);
});

describe('hanabi return', () => {
  it('joins the halves, from rows in any order, with a score that overrides', async () => {
    expect((await giveBack()).status).toBe(0);
    expect(read(file('final.csv'))).toBe(
      '\ufeffsubmission,id,results,design,final,note,adjustment,reason\r\na_1,7,50,100,75,,,\r\nb,8,70.5,50,60,,,\r\n',
    );
  });

  it('writes each letter under the name that Moodle reads', async () => {
    await giveBack();
    const letter = unzipSync(readFileSync(file('feedback.zip')))[
      'a 1_7_assignsubmission_file_feedback.txt'
    ];
    expect(strFromU8(letter)).toMatch(
      /75 of 100.*Polymorphism \(weight 3\): 2 of 2.*Good;\n"very".*Edited by hand/s,
    );
  });

  it.each([
    ['b;8;1;1;1;1;1;1;1;;70;', 'the design has no mark for Tests'],
    ['b;8;1;1;1;1;1;1;1;1;;', 'the results have no score'],
    ['b;8;1;3;1;1;1;1;1;1;70;', 'row 2, column "Polymorphism": expected 0, 1 or 2, found "3"'],
    ['b;8;1;1;1;1;1;1;1;1;70%;', 'column "score": expected a number from 0 to 100'],
    [`${B}\r\n${B}`, 'row 3: b has an earlier row too'],
  ])('gives no grade for %j, and lists the student', async (row, cause) => {
    fillIn(row, A);
    const { stdout, status } = await giveBack();
    expect(stdout).toContain(cause);
    expect(status).toBe(1);
    expect(read(file('final.csv'))).toMatch(/a_1,7,50,100,75,,,\r\nb,8,[\d.]*,,,/);
  });

  it('reads a file with both kinds of line end', async () => {
    file('design.csv', `${HEADER}\r\n${A}\r\n${B}\n`);
    expect((await giveBack()).status).toBe(0);
  });

  it('makes design.csv in a folder of marks that has none', async () => {
    rmSync(file('design.csv'));
    expect((await giveBack()).stdout).toContain('0 graded, 2 not');
    expect(read(file('design.csv'))).toContain('\r\na_1,7,,');
  });

  it('names the line of a file that is not UTF-8', async () => {
    file('design.csv', Buffer.from(`${HEADER}\n${B}\xe4\xe0`, 'latin1'));
    await expectRefusal(['return', file('')], 'design.csv:2: this is not UTF-8');
  });

  it.each([
    [
      '\ufeffIdentifier,"Full name",Grade,"Maximum grade",Last\n"Participant 7","a ""x"",\ny",@,10.00,"-"\n',
      '7.50',
      [],
    ],
    ['Идентификатор,Оценка,"Максимальная оценка"\r\nУчастник7,@,"20,00"', '"15,00"', []],
    ['ID,Note,Max\nTeilnehmer/in7,@,100', '75.00', ['--grade-column', 'Note']],
  ])('changes only the grades of the worksheet %j', async (sheet, grade, args) => {
    const { stdout } = await giveBack(
      '--worksheet',
      file('download.csv', sheet.replace('@', '""')),
      ...args,
    );
    expect(read(file('worksheet.csv'))).toBe(sheet.replace('@', grade));
    expect(stdout).toContain('b has a mark, but no row');
  });

  it('gives no grade to a row whose ID only ends in the same digits', async () => {
    const sheet = 'Identifier,Grade,Maximum grade\nParticipant 17,,10\nParticipant 7,@,10\n';
    await giveBack('--worksheet', file('download.csv', sheet.replace('@', '')));
    expect(read(file('worksheet.csv'))).toBe(
      'Identifier,Grade,Maximum grade\nParticipant 7,7.50,10\n',
    );
  });

  it('finds a student whose ID has lost its leading zeros in Excel, and no other', async () => {
    file('marks.csv', 'submission,id,score,feedback\r\na_1,007,50,\r\nb,80,,\r\n');
    await giveBack();
    expect(read(file('final.csv'))).toMatch(/\na_1,007,50,100,75,,,\r\nb,80,,,,/);
  });

  it.each([
    ['-10', 'late', '65', 'Adjustment: -10, which is part of your mark. Reason: late'],
    ['+40', 'defence', '100', 'Adjustment: +40'],
    ['\u221299', 'copied', '0', 'Adjustment: -99'],
  ])('adds the adjustment %s, within 0 to 100', async (adjustment, reason, final, line) => {
    file('design.csv', `${HEADER};adjustment;reason\n${A};${adjustment};${reason}\n${B}`);
    await giveBack();
    expect(read(file('final.csv'))).toContain(
      `a_1,7,50,100,${final},,${Number(adjustment.replace('\u2212', '-'))},${reason}\r`,
    );
    expect(read(file('letters/a_1 7.txt'))).toContain(line);
  });

  it('wants a reason for an adjustment', async () => {
    file('design.csv', `${HEADER};adjustment;reason\n${A};-10;\n${B}`);
    expect(await giveBack()).toMatchObject({
      stdout: expect.stringContaining('needs a reason'),
      status: 1,
    });
  });

  it('keeps a final.csv that was edited, and no other', async () => {
    await giveBack();
    file('design.csv', read(file('design.csv')).replace('70,5', '71'));
    expect((await giveBack()).stdout).not.toContain('is kept');
    file('final.csv', 'mine');
    await giveBack();
    expect(read(file('final.previous.csv'))).toBe('mine');
  });

  it('finds the header below a title, among comments full of commas', async () => {
    const rows = ['a_1;7;2;2;2;2;2;2;2;2;;', 'b;8;1;1;1;1;1;1;1;1;70;'].map(
      (row) => `${row}Fine, short, clear, tested`,
    );
    file('design.csv', ['"Group 1, autumn', ';;;', HEADER, ...rows].join('\r\n'));
    expect((await giveBack()).status).toBe(0);
  });

  it('refuses two columns with one name, if it reads that column', async () => {
    file('design.csv', `${HEADER};mine;mine\n${A}\n${B}`);
    expect((await giveBack()).status).toBe(0);
    file('design.csv', `${HEADER}; Onejob EACH\n${A}\n${B}`);
    await expectRefusal(['return', file('')], 'has two columns "One job each"');
  });

  it('reads no feedback from outside its folder', async () => {
    file('inner/marks.csv', 'submission,id,score,feedback\na_1,7,50,../feedback/a.txt');
    file('inner/design.csv', `${HEADER}\n${A}`);
    await hanabi(['return', file('inner')]);
    expect(read(file('inner/letters/a_1 7.txt'))).not.toContain('Edited by hand');
  });

  it.each([
    [
      'Week 9\nIdentifier,Grade,Absences,Maximum grade\nParticipant 7,@,3,20\nParticipant 8,#,1,20',
      [],
      'Allow updating',
    ],
    [
      'ID,Note,Max\nTeilnehmer/in7,@,20\nTeilnehmer/in8,#,20',
      ['--grade-column', 'Note'],
      'from the column "Max"',
    ],
    [
      'Identifier,Group,Grade,Maximum grade\nParticipant 7,b,#,20\nParticipant 8,a 1,@,20\nParticipant 9,a 1,@,20',
      [],
      'Allow updating',
    ],
    [
      'Student,ID,Section,Hanabi (8)\n    Points Possible,,,20.00\n"B, b",8,x,#\nA,7,x,@\n',
      ['--grade-column', 'Hanabi (8)'],
      'Canvas has no use',
    ],
  ])('fills in %j', async (sheet, args, advice) => {
    const { stdout, status } = await giveBack(
      '--worksheet',
      file('download.csv', sheet.replace(/[@#]/g, '')),
      ...args,
    );
    expect(read(file('worksheet.csv'))).toBe(
      sheet.replaceAll('@', '15.00').replaceAll('#', '12.00'),
    );
    expect(stdout).toMatch(new RegExp(`${advice}.*\\n2 graded, 0 not[^\\n]*\\n$`, 's'));
    expect(status).toBe(0);
  });

  it("gives a team's grade to nobody if its column has an unknown name", async () => {
    const sheet = 'ID,Gruppe,Note,Max\nT7,b,,20\nT8,a 1,,20';
    const { status } = await giveBack(
      '--worksheet',
      file('download.csv', sheet),
      '--grade-column',
      'Note',
    );
    expect([status, read(file('worksheet.csv'))]).toEqual([1, 'ID,Gruppe,Note,Max\n']);
  });

  it('does not take a column of absences for the maximum', async () => {
    await expectRefusal(
      [
        'return',
        file(''),
        '--worksheet',
        file('download.csv', 'Identifier,Grade,Absences\nParticipant 7,,3'),
      ],
      'no column "Maximum grade"',
    );
  });

  it('asks for the column of grades in another language', async () => {
    await expectRefusal(
      ['return', file(''), '--worksheet', file('download.csv', 'ID,Note,Max')],
      '--grade-column',
    );
  });
});
