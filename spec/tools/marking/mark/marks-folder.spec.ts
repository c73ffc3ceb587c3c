import { readdirSync } from 'node:fs';
import { unscored } from '../../../../src/tools/marking/mark/scorecard';
import { MarksFolder } from '../../../../src/tools/marking/mark/marks-folder';
import { read, scratchFiles } from '../../../support/files';

// As release 1.1 wrote it.
const OLD_HEADER =
  'submission,id,status,score,note,level 1,level 1 total,level 2,level 2 total,level 1 unseen,level 1 unseen total,level 2 unseen,level 2 unseen total,program,feedback';
const OLD_ROW = 'a,7,marked,100,,22,22,13,13,100,100,100,100,main.js,feedback/a 7.txt';
const OLD_TABLE = `\ufeff${OLD_HEADER}\r\n${OLD_ROW}\r\n`;

const scratch = scratchFiles();
const named = (name, id = '') => ({ name, id });
let folders = 0;
const file = (name, content?) => scratch(`${folders}/${name}`, content);
const open = (students, isUpdate = false) => new MarksFolder(file(''), students, isUpdate);
const markAll = (students, isUpdate = false) => {
  const folder = open(students, isUpdate);
  for (const student of students) folder.record(student, unscored('no reason'));
};

beforeEach(() => {
  folders++;
  file('marks.csv', OLD_TABLE);
});

describe('an update', () => {
  it("keeps the other rows of an older release's table", () => {
    markAll([named('late')], true);
    expect(read(file('marks.csv'))).toMatch(
      new RegExp(`^\ufeff${OLD_HEADER}.*\r\n${OLD_ROW},*\r\nlate,,not`),
    );
  });

  it("replaces a student's own row, and keeps a column that the lecturer added in Excel", () => {
    file('marks.csv', `${OLD_HEADER},mine\r\n${OLD_ROW},good`.replaceAll(',', ';'));
    markAll([named('a, renamed', '7')], true);
    expect(read(file('marks.csv')).split('\r\n').slice(1)).toEqual([
      expect.stringMatching(/^"a, renamed",7,not marked,.*,good/),
      '',
    ]);
  });

  it('keeps 01 and 1 apart, even after Excel has dropped the zero', () => {
    file('marks.csv', 'submission,id,score,feedback\n1,,30,feedback/01.txt\n1,,70,feedback/1.txt');
    const folder = open([], true);
    expect(['01', '1', '001'].map((name) => folder.standingOf(named(name)))).toEqual([
      '30',
      '70',
      undefined,
    ]);
  });

  it('changes no row when it is interrupted', () => {
    open([named('a', '7')], true);
    expect(read(file('marks.csv'))).toContain(OLD_ROW);
  });
});

describe('a new table', () => {
  it('leaves the last complete one beside it, even after two interrupted runs', () => {
    open([named('b')]);
    open([named('b')]);
    markAll([named('b')]);
    expect(read(file('marks.previous.csv'))).toBe(OLD_TABLE);
  });

  it('leaves edited feedback beside the new one, for good', () => {
    file('feedback/b.txt', 'Well done.');
    markAll([named('b')]);
    markAll([named('b')]);
    expect(read(file('feedback/b.previous.txt'))).toBe('Well done.');
  });

  it('gets its row even if the feedback cannot be written', () => {
    file('feedback', 'a file in the way');
    markAll([named('b')]);
    expect(read(file('marks.csv'))).toContain('b,,not marked,,"no reason; cannot write');
  });
});

describe("a student's name", () => {
  it.each([
    ['=1+1', "'=1+1"],
    ['a;=1', `"a;'=1"`],
    ['a, "b"', '"a, ""b"""'],
    ['a\x1b\nb', 'a  b'],
  ])('such as %j stays text in the table', (name, cell) => {
    markAll([named(name)]);
    expect(read(file('marks.csv'))).toContain(`\r\n${cell},,not marked,,no reason,`);
  });

  it('gives a feedback file of its own on any system', () => {
    markAll(['a:b', 'A?B', 'nul'].map((name) => named(name)));
    expect(readdirSync(file('feedback')).sort()).toEqual(['A_B (2).txt', '_nul.txt', 'a_b.txt']);
  });
});
