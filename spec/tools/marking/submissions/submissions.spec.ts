import { randomBytes } from 'node:crypto';
import { strToU8, zipSync } from 'fflate';
import { findSubmissions } from '../../../../src/tools/marking/submissions/submissions';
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
    ({ name, id, read }) => `${name}|${id}|${[...read().files.keys()].sort()}`,
  );

const CLASS = {
  'Студент 1_101_assignsubmission_file/work.zip': zip({ 'a\\main.py': '', '__MACOSX/._a': '' }),
  'Student 2_102_assignsubmission_file_/src/main.ts': '',
  'Student 2_102_assignsubmission_file_/node_modules/x.js': '',
  'Student 3_103_assignsubmission_file_main.py': '',
  'Student 3_103_assignsubmission_file_game.py': '',
  'plain.js': '',
  'python/pyvenv.cfg': '',
  'python/Lib/pip.py': '',
  'python/main.py': '',
  'ab_LATE_104_9001_main.py': '',
  'ab_104_9002_game-1.py': '',
  'grades.csv': '',
  'only litter/.DS_Store': '',
  '__MACOSX/._plain.js': '',
};
const STUDENTS = [
  'ab|104|game.py,main.py',
  'only litter||',
  'plain.js||plain.js',
  'python||main.py,pyvenv.cfg',
  'Student 2|102|src/main.ts',
  'Student 3|103|game.py,main.py',
  'Студент 1|101|a/main.py',
];

describe('a class', () => {
  it('may be a folder of folders, zips and loose files, whose litter is named', () => {
    for (const [name, content] of Object.entries(CLASS)) file(`class/${name}`, content);
    file('class/marks/marks.csv', '');
    expect(contentsOf(file('class'))).toEqual(STUDENTS);
    expect(findSubmissions(file('class'), file('class/marks')).skipped.toSorted()).toEqual([
      '__MACOSX/',
      'grades.csv',
    ]);
  });

  it.each(['', 'group 1/', 'course/group 1/'])('may be a zip, with %j around it', (folder) => {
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

describe("Canvas's names", () => {
  it.each([
    [['lee_1_20451_77310_main.py'], ['lee_1|20451|main.py']],
    [['lee_1_LATE_20451_77310_2026_work.py'], ['lee_1|20451|2026_work.py']],
    [
      ['anon_Ab3dE_9001_main.py', 'LATE_anon_Zq9xk_9002_main.py'],
      ['anon_Ab3dE||main.py', 'anon_Zq9xk||main.py'],
    ],
    [['a_7_9001_game-1.model.js', 'a_7_9002_level-2.js'], ['a|7|game.model.js,level-2.js']],
    [
      ['a_7_9001_main.py', 'b_7_9002_main.py'],
      ['a|7|main.py', 'b 7 (2)||main.py'],
    ],
  ])('%j are %j', (names, students) => {
    for (const name of names) file(`${names[0]} class/${name}`, "require('./level-2');");
    expect(contentsOf(file(`${names[0]} class`))).toEqual(students);
  });
});

describe('a folder around', () => {
  let classes = 0;
  function classOf(paths) {
    classes++;
    for (const path of paths) file(`${classes}/${path}`, 'input()');
    return file(String(classes));
  }

  it.each([
    ['a class is looked through', ['all/a/main.py', 'all/b/main.py', 'list.xlsx'], ['a', 'b']],
    [
      'clones is looked through',
      ['x/task1-a/main.py', 'x/task1-b/main.py'],
      ['task1-a', 'task1-b'],
    ],
    [
      'students with odd names is looked through',
      ['all/Ann New/main.py', 'all/Ben Old/main.py', 'all/Cy/main.py'],
      ['Ann New', 'Ben Old', 'Cy'],
    ],
    [
      'a copy made by Windows is one student',
      ['a/work/main.py', 'a/work - Copy (3)/main.py'],
      ['a'],
    ],
    [
      'copies made by macOS is one student',
      ['a/work/main.py', 'a/work copy/main.py', 'a/work copy 2/main.py'],
      ['a'],
    ],
    ['two levels is one student', ['a/level-1/main.py', 'a/level-2/main.py'], ['a']],
    [
      'a whole kit is one student',
      ['a/src/a.ts', 'a/dist/a.js', 'a/checker/kit.js', 'a/workshop/a.ts', 'a/b.py', 'a/c.py'],
      ['a'],
    ],
    ['one student is their name', ['a/hanabi/main.py', 'a/hanabi/game.py'], ['a']],
    ['two versions is one student', ['a/old/main.py', 'a/src/main.py'], ['a']],
  ])('%s', (_, paths, names) => {
    expect(contentsOf(classOf(paths)).map((row) => row.split('|')[0])).toEqual(names);
  });

  it.each([
    [['all/a.py', 'all/b.py']],
    [['all/Ann New/main.py', 'all/Ben/main.py']],
    [['x/main.py', 'group/a/main.py', 'group/b/main.py']],
    [['x/main.py', 'g/a/main.py', 'g/b/main.py', 'g/c/main.py']],
  ])('%j is not guessed at', (paths) =>
    expect(() => contentsOf(classOf(paths))).toThrow('may be one student or several'),
  );

  it('one project is no class', () => {
    expect(() => contentsOf(classOf(['src/main.py', 'spec/a.py']))).toThrow("one student's work");
  });
});

describe('a zip that cannot be unpacked', () => {
  function patched(files, offset, value) {
    const bytes = Buffer.from(zip(files));
    bytes.writeUInt32LE(value, bytes.lastIndexOf('PK\x01\x02') + offset);
    return bytes;
  }

  it.each([
    ['climbs out', zip({ 'a/../../evil.py': '' }), 'leaves its folder'],
    ['climbs out with \\', zip({ '..\\evil.py': '' }), 'leaves its folder'],
    ['has a full path', zip({ 'C:/evil.py': '' }), 'leaves its folder'],
    [
      'would be too large',
      patched({ 'main.py': randomBytes(200_000) }, 24, 2e8),
      'more than 100 MB',
    ],
    ['has a password', patched({ 'main.py': '' }, 8, 1), 'it has a password'],
    ['is another kind of archive', 'Rar!', 'is a rar archive; send a zip'],
    ['is damaged', 'not a zip', 'work.zip could not be unpacked'],
  ])('is named if it %s, and costs no other file', (_, bytes, reason) => {
    file('bad/a/work.zip', bytes);
    file('bad/a/main.py', '');
    const { files, problems } = findSubmissions(file('bad'), file('marks')).submissions[0].read();
    expect(problems).toEqual([expect.stringContaining(reason)]);
    expect([...files.keys()]).toEqual(['main.py']);
  });

  it('costs only its own student in the zip of a class', () => {
    const path = file('locked.zip', patched({ 'a/main.py': '', 'b/main.py': '' }, 8, 1));
    const [a, b] = findSubmissions(path, file('marks')).submissions;
    expect(a.read().files.size).toBe(1);
    expect(b.read).toThrow('it has a password');
  });
});
