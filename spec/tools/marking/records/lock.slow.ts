import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, utimesSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { hanabi } from '../../../support/cli';
import { ROOT } from '../../../support/files';
import { lecturers, LINES, points } from '../../../support/marks';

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
  me.file('first/first.pdf', '');
  await hanabi(['mark', me.file('first'), '--out', me.file('marks')]);
  const runs = ['one', 'two'].map((run) => {
    for (let student = 0; student < 8; student++) me.file(`${run}/${run} ${student}.pdf`, '');
    return node('dist/cli/main.js', 'mark', me.file(run), '--out', me.file('marks'), '--update');
  });
  await Promise.allSettled(runs);
  expect([me.rows('marks/marks.csv').length, me.rows('marks/design.csv').length]).toEqual([17, 17]);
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

it('a process that stands still keeps its lock', async () => {
  const me = newLecturer();
  me.mark({ a: { score: 100 } });
  const script = `${FOLDER}.update((roster) => {
    console.log('locked');
    require('fs').readSync(0, Buffer.alloc(1));
    roster.records[0].type({ field: 'Tests', value: '1', work: roster.records[0].work }, 'slow');
  })`;
  const holder = spawn(process.execPath, ['-e', script, me.file('')], { cwd: ROOT });
  await once(holder.stdout, 'data');
  const ticket = me.file(`.lock/${readdirSync(me.file('.lock'))[0]}`);
  const age = (seconds) => utimesSync(ticket, 0, Date.now() / 1000 - seconds);
  age(45);
  const typing = `${FOLDER}.update(({ records: [a] }) => a.type({ field: 'Knowledge', value: '2', work: a.work }, 'desk'))`;
  const waiter = node('-e', typing, me.file(''));
  await Promise.race([waiter, sleep(3000)]);
  holder.stdin.end('go');
  await Promise.all([waiter, once(holder, 'exit')]);
  expect(me.rows('design.csv')[0]).toMatchObject({ Tests: '1', Knowledge: '2' });
});

it('a lock from another computer is never taken, but named', async () => {
  const me = newLecturer();
  me.mark({ a: {} });
  const ticket = me.file('.lock/xother 1 ticket', '');
  utimesSync(ticket, 0, 1);
  expect(await me.giveBack()).toMatchObject({ stderr: expect.stringContaining(ticket), status: 2 });
});

it('a letter says one score, after whichever write an update is killed', async () => {
  const first = newLecturer();
  first.mark({ a: { score: 50 } });
  first.type('a', points('22222222'));
  const card = {
    status: 'marked',
    program: 'main.ts',
    score: 100,
    results: [],
    slips: [],
    costs: [],
    remarks: [],
  };
  const scores = new Set<string>();
  for (let writes = 1, isKilled = true; isKilled; writes++) {
    const me = first.copyTo(newLecturer());
    const script = `const fs = require('fs'), { writeFileSync } = fs; let left = ${writes};
      fs.writeFileSync = (...args) => { if (--left === 0) process.kill(process.pid, 'SIGKILL'); writeFileSync(...args); };
      const files = new Map([['main.ts', Buffer.from('first')], ['own.ts', Buffer.from('a')]]);
      const filing = new (require('./dist/tools/marking/mark/filing').Filing)(${FOLDER});
      filing.begin([{ name: 'a', id: '' }], { update: true });
      filing.file({ name: 'a', id: '' }, { ...${JSON.stringify(card)}, evidence: { files, page: '' } });
      filing.finish();`;
    isKilled = await node('-e', script, me.file('')).then(
      () => false,
      ({ stderr }) => !stderr,
    );
    for (const round of ['killed', 'marked again']) {
      if (round === 'marked again') me.mark({ a: { score: 100 } });
      expect((await me.giveBack()).status).toBe(0);
      scores.add(String(me.read('letters/a.txt').match(/(?<=Results: |results score )\d+/g)));
    }
  }
  expect([...scores]).toEqual(['50,50', '100,100']);
});
