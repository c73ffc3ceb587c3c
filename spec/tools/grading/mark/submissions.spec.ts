import { randomBytes } from 'node:crypto';
import { strToU8, zipSync } from 'fflate';
import { feedbackFilesFor } from '../../../../src/tools/grading/mark/feedback';
import { sheetOf } from '../../../../src/tools/grading/mark/sheet';
import { findSubmissions } from '../../../../src/tools/grading/mark/submissions';
import { scratchFiles } from '../../../support/files';

const file = scratchFiles();
const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        typeof content === 'string' ? strToU8(content) : Object(content),
      ]),
    ),
  );
const contentsOf = (path) =>
  findSubmissions(path, file('class/marks')).submissions.map(
    ({ name, id, read }) => `${name}|${id}|${[...read().keys()].sort()}`,
  );

const CLASS = {
  'Студент 1_101_assignsubmission_file/work.zip': zip({ 'a\\main.py': '', '__MACOSX/._a': '' }),
  'Student 2_102_assignsubmission_file_/src/main.ts': '',
  'Student 2_102_assignsubmission_file_/node_modules/x.js': '',
  'Student 3_103_assignsubmission_file_main.py': '',
  'Student 3_103_assignsubmission_file_game.py': '',
  'plain.js': '',
  'only litter/.DS_Store': '',
  '__MACOSX/._plain.js': '',
};
const STUDENTS = [
  'only litter||',
  'plain.js||plain.js',
  'Student 2|102|src/main.ts',
  'Student 3|103|game.py,main.py',
  'Студент 1|101|a/main.py',
];

describe('a class', () => {
  it('may be a folder of folders, zips and loose files, whose litter is named', () => {
    for (const [name, content] of Object.entries(CLASS)) file(`class/${name}`, content);
    file('class/marks/marks.csv', '');
    expect(contentsOf(file('class'))).toEqual(STUDENTS);
    expect(findSubmissions(file('class'), file('class/marks')).skipped.sort()).toEqual([
      '__MACOSX',
      'marks',
    ]);
  });

  it.each(['', 'group 1/'])('may be a zip, with %j around it', (folder) => {
    const files = Object.entries(CLASS).map(([name, content]) => [folder + name, content]);
    expect(contentsOf(file('class.zip', zip(Object.fromEntries(files))))).toEqual(STUDENTS);
  });

  it('may have names in the code page of Russian Windows', () => {
    const bytes = Buffer.from(zip({ 'XXX.py': '' }))
      .toString('latin1')
      .replaceAll('XXX', '\x8a\xae\xa4');
    expect(contentsOf(file('old.zip', Buffer.from(bytes, 'latin1')))).toEqual(['Код.py||Код.py']);
  });
});

describe('a zip is refused', () => {
  const huge = Buffer.from(zip({ 'main.py': randomBytes(200_000) }));
  huge.writeUInt32LE(2e8, huge.lastIndexOf('PK\x01\x02') + 24);

  it.each([
    ['climbs out', zip({ 'a/../../evil.py': '' }), 'its entry ../evil.py leaves its folder'],
    ['climbs out with \\', zip({ '..\\evil.py': '' }), 'leaves its folder'],
    ['has a full path', zip({ 'C:/evil.py': '' }), 'leaves its folder'],
    ['would be too large', huge, 'it holds more than 100 MB'],
    ['is damaged', 'not a zip', 'work.zip could not be unpacked'],
  ])('if it %s', (_, bytes, reason) => {
    file('bad/work.zip', bytes);
    expect(() => contentsOf(file('bad'))).toThrow(reason);
  });
});

describe("a student's name", () => {
  const named = (name) => ({ name, id: '', read: () => new Map() });

  it.each([
    ['=1+1', "'=1+1"],
    [' @sum', "' @sum"],
    ['a;=1', `"a;'=1"`],
    ['a, "b"', '"a, ""b"""'],
  ])('such as %j stays text in the sheet', (name, cell) => {
    const mark = { status: 'not marked', reason: 'no reason' } as const;
    const sheet = sheetOf([{ submission: named(name), mark, feedbackFile: '' }]);
    expect(sheet).toMatch(/^\ufeffsubmission,id,status,score,note,level 1,level 1 total,/);
    expect(sheet).toContain(`\r\n${cell},,not marked,,no reason,`);
  });

  it('gives a feedback file of its own on any system', () => {
    expect(feedbackFilesFor(['a:b', 'A?B', 'nul'].map(named))).toEqual([
      'feedback/a_b.txt',
      'feedback/A_B (2).txt',
      'feedback/_nul.txt',
    ]);
  });
});
