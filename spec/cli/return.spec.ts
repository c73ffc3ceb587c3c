import { readFileSync, rmSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { DesignSheet } from '../../src/tools/marking/return/design-sheet';
import { expectRefusal, hanabi } from '../support/cli';
import { read, scratchFiles } from '../support/files';

const file = scratchFiles();
const HEADER =
  'submission;id;Players and board;Polymorphism;Inheritance;Encapsulation;One job each;Each rule once;Knowledge;Tests;score;comment';
const A = 'a_1;7;2;2;2;2;2;2;2;2;;"Good;\n""very"""';
const B = 'b;8;1;1;1;1;1;1;1;1,0;70,5;';

// As Excel saves it in Russia.
const fillIn = (...rows) => file('design.csv', `\ufeff${[HEADER, ...rows, ';;;'].join('\r\n')}`);
const giveBack = (...args) => hanabi(['return', file(''), ...args]);

beforeEach(() => {
  file('marks.csv', 'submission,id,score,feedback\r\na_1,7,50,feedback/a.txt\r\nb,8,,\r\n');
  file('feedback/a.txt', 'Edited by hand.');
  fillIn(B, A);
});

describe('hanabi return', () => {
  it('joins the halves, from rows in any order, with a score that overrides', async () => {
    expect((await giveBack()).status).toBe(0);
    expect(read(file('final.csv'))).toBe(
      '\ufeffsubmission,id,results,design,final,note\r\na_1,7,50,100,75,\r\nb,8,70.5,50,60,\r\n',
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
    expect(read(file('final.csv'))).toMatch(/a_1,7,50,100,75,\r\nb,8,[\d.]*,,,/);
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
      '\ufeffIdentifier,"Full name",Grade,"Maximum grade",Last\n"Participant 7","a ""x"",\ny",@,10.00,-\n"Participant 9",c,3.00,10.00,"-"\n',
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
    expect(read(file('worksheet.csv'))).toBe(sheet.replace('@', '7.50'));
  });

  it('finds a student whose ID has lost its leading zeros in Excel, and no other', async () => {
    file('marks.csv', 'submission,id,score,feedback\r\na_1,007,50,\r\nb,80,,\r\n');
    await giveBack();
    expect(read(file('final.csv'))).toMatch(/\na_1,007,50,100,75,\r\nb,80,,,,/);
  });

  it('asks for the column of grades in another language', async () => {
    await expectRefusal(
      ['return', file(''), '--worksheet', file('download.csv', 'ID,Note,Max')],
      '--grade-column',
    );
  });
});

it('a late student only adds a row to design.csv', () => {
  const typed = read(file('design.csv'));
  new DesignSheet(file('')).addRowsFor([
    { name: 'b', id: '8' },
    { name: '=late', id: '' },
  ]);
  expect(read(file('design.csv'))).toBe(`${typed}\r\n'=late;;;;;;;;;;;\r\n`);
});
