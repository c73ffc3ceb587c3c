import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { ROOT } from '../../../support/files';
import { lecturers, LINES } from '../../../support/marks';

const newLecturer = lecturers();
const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: ROOT });
const FOLDER = `new (require('./dist/tools/marking/records/marks-folder').MarksFolder)(process.argv[1])`;

it('two desks at once lose nothing', async () => {
  const [me, names] = [newLecturer(), [...'abcdefghijkl']];
  me.mark(Object.fromEntries(names.map((name) => [name, { score: 100 }])));
  const desk = (lines) => `const folder = ${FOLDER};
    const answer = require('./dist/tools/marking/desk/desk').answerAt(folder);
    for (const student of ${JSON.stringify(names)}) for (const field of ${JSON.stringify(lines)})
      answer('POST change', new URLSearchParams({ student, field, value: 2, step: 1, work: folder.recordWith(student).work }));`;
  await Promise.all(
    [LINES.slice(0, 4), LINES.slice(4)].map((lines) => node('-e', desk(lines), me.file(''))),
  );
  expect(Object.values((await me.giveBack()).grades)).toEqual(names.map(() => '100'));
});

it('two runs of mark --update at once lose nothing', async () => {
  const me = newLecturer();
  const runs = ['one', 'two'].map((run) => {
    for (let student = 0; student < 8; student++) me.file(`${run}/${run} ${student}.pdf`, '');
    return node('dist/cli/main.js', 'mark', me.file(run), '--out', me.file('marks'), '--update');
  });
  await Promise.allSettled(runs);
  expect([me.rows('marks/marks.csv').length, me.rows('marks/design.csv').length]).toEqual([16, 16]);
});

it('a lock that a killed process has left clears itself', async () => {
  const me = newLecturer();
  me.mark({ a: {}, b: {} });
  const script = `${FOLDER}.update(() => { console.log('locked'); for (;;); })`;
  const holder = spawn(process.execPath, ['-e', script, me.file('')], { cwd: ROOT });
  await once(holder.stdout, 'data');
  holder.kill('SIGKILL');
  await once(holder, 'exit');
  expect(me.type('a', { Tests: '2' })).toEqual(['Saved']);
});
