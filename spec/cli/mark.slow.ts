import { Interrupted } from '../../src/cli/io';
import { expectRefusal, hanabi } from '../support/cli';
import { filesIn, read, scratchFiles } from '../support/files';

const file = scratchFiles();
const rowsIn = (folder) =>
  read(file(`${folder}/marks.csv`))
    .split('\r\n')
    .slice(1, -1);

describe('hanabi mark', () => {
  it('writes a row and a feedback file for each student, and changes no submission', async () => {
    file(
      'class/Student 1_7_assignsubmission_file/main.js',
      read('docs/examples/submissions/complete/main.js'),
    );
    file('class/essay.pdf', '');
    const before = filesIn(file('class'), '');
    const { stdout, status } = await hanabi(['mark', file('class'), '--out', file('marks')]);

    expect(stdout).toMatch(/Confinement: .*\[2\/2\] Student 1: 100\n.*1 marked, 1 not/s);
    expect(status).toBe(1);
    expect(rowsIn('marks')).toEqual([
      expect.stringMatching(/^essay.pdf,,not marked,,"no program was found/),
      'Student 1,7,marked,100,,22,22,13,13,100,100,100,100,main.js,feedback/Student 1 7.txt,design/Student 1 7.html,"classes: 0; 3 asks-kind",,,,',
    ]);
    expect(read(file('marks/feedback/Student 1 7.txt'))).toContain('Every result was right.');
    expect(read(file('marks/index.html'))).toContain('href="./design/Student%201%207.html"');
    expect(read(file('marks/design.csv'))).toMatch(
      /,score,comment,adjustment,reason,hanabi record\r\nessay.pdf,+x.*\r\nStudent 1,7,+x.*\r\n$/,
    );
    expect(filesIn(file('class'), '')).toEqual(before);
  });

  it('puts how the specs did into the table, the feedback and the page, and changes no score', async () => {
    const solution = read('docs/examples/submissions/complete/main.js');
    for (const path of ['src/replay.ts', 'spec/replay.spec.ts'])
      file(`tested/a/${path}`, read(`docs/kit/${path}`).replace('ends the game', 'stops'));
    file('tested/a/main.js', solution);
    await hanabi(['mark', file('tested'), '--out', file('specs')]);
    expect(rowsIn('specs')).toEqual([expect.stringMatching(/^a,,marked,100,.*,0,1,3,12$/)]);
    for (const path of ['feedback/a.txt', 'design/a.html']) {
      expect(read(file(`specs/${path}`))).toMatch(
        /fail:\n- stops on a card.*notices if:\n- a drawn card/s,
      );
    }
  });

  it('says which rows an update has added, and which it has replaced', async () => {
    file('updated/marks.csv', 'submission,id,score\nann.pdf,,40\n');
    for (const name of ['ann.pdf', 'Anne.pdf']) file(`late/${name}`, '');
    const { stdout } = await hanabi(['mark', file('late'), '--out', file('updated'), '--update']);
    expect(stdout).toContain('Replaced the row of ann.pdf: it was 40, and is not marked.\n');
    expect(stdout).toContain('Added a row for Anne.pdf: not marked.\n');
  });

  it('keeps the finished rows at Ctrl-C, and names the others', async () => {
    file('slow/a.pdf', '');
    file('slow/b.js', 'setInterval(() => {}, 1000);');
    const controller = new AbortController();
    const catchSignals = () => {
      setImmediate(() => controller.abort(new Interrupted(130)));
      return controller.signal;
    };
    expect(
      (await hanabi(['mark', file('slow'), '--out', file('cut')], '', { catchSignals })).status,
    ).toBe(130);
    expect(rowsIn('cut')).toEqual([
      expect.stringContaining('no program'),
      expect.stringContaining('b.js,,not marked,,the marking was stopped'),
    ]);
  });

  it.each([
    [['mark', 'docs'], 'needs a class and a folder'],
    [['mark', 'missing', '--out', 'marks'], 'cannot read missing: no such file'],
    [['mark', 'docs', '--out', 'docs/kit/marks'], "holds a student's work"],
    [['mark', 'docs', '--out', 'docs'], 'must not be the folder of the class'],
  ])('refuses %j', expectRefusal);
});
