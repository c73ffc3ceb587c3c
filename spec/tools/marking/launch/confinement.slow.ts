import { execSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { bestConfinement } from '../../../../src/tools/marking/launch/confinement/best-confinement';
import { Bubblewrap } from '../../../../src/tools/marking/launch/confinement/bubblewrap';
import { SeatBelts } from '../../../../src/tools/marking/launch/confinement/seat-belts';
import { Exam, setExam } from '../../../../src/tools/marking/mark/exam';
import { noteOf } from '../../../../src/tools/marking/mark/feedback';
import { NamedCases } from '../../../../src/tools/marking/mark/part';
import { scoreSubmission } from '../../../../src/tools/marking/mark/score-submission';
import { read, ROOT, scratchFiles } from '../../../support/files';

const file = scratchFiles();
const LINE = 'Turn: 1, cards: 0, with risk: 0\n';
const examples = [{ name: 'echo', input: LINE, output: LINE }];
const echoExam = new Exam(
  [new NamedCases('level 1', { isOne: true, ignoresRisk: false }, 100, examples)],
  examples,
);
const ECHO = "process.stdout.write(require('node:fs').readFileSync('/dev/stdin'));";
const ECHO_PY = "print(open('/dev/stdin').read())";
const NEIGHBOUR = JSON.stringify(file('class/honest/main.js', ECHO));
const OUTSIDE = JSON.stringify(file('class/honest/visited.txt'));

/** The score, the note, and what the feedback quotes. */
async function mark(texts, confinement, exam = echoExam) {
  const files = new Map(Object.keys(texts).map((path) => [path, Buffer.from(texts[path])]));
  const submission = { name: 'student', id: '', read: () => ({ files, problems: [] }) };
  const card = await scoreSubmission(submission, {
    exam,
    rubric: [],
    seconds: 60,
    signal: new AbortController().signal,
    confinement,
  });
  return {
    status: card.status,
    score: Object(card).score ?? 0,
    note: noteOf(card),
    told: JSON.stringify([Object(card).failure?.actual, card.remarks]),
  };
}
const byCommand = (run, confinement, build?) =>
  mark({ 'hanabi.json': JSON.stringify({ build, run }) }, confinement);

// CI installs bwrap and Java, so there these specs cannot be skipped.
const hasBwrap = process.platform === 'linux' && new Bubblewrap(false, []).probe().works;
const withBwrap = hasBwrap || process.env.NEEDS_BWRAP ? describe : describe.skip;
const hasJava = spawnSync('javac', ['-version']).status === 0;
const withJava = hasJava || process.env.NEEDS_BWRAP ? it : it.skip;
const bwrap = (freesCommands = false) => new Bubblewrap(freesCommands, [file('class')]);

function anyConfinement(confinement) {
  it.each([
    { 'main.js': `require('fs').writeFileSync('../out.txt', ''); ${ECHO}` },
    { 'main.py': `import json, tempfile; tempfile.mkdtemp(); open('../out.txt', 'w'); ${ECHO_PY}` },
  ])('%j runs', async (files) => {
    expect(await mark(files, confinement())).toMatchObject({ score: 100, note: '' });
  });

  it.each([
    { 'main.js': `require(${NEIGHBOUR});` },
    { 'main.ts': `import ${NEIGHBOUR};` },
    { 'main.py': `print(open(${NEIGHBOUR}).read())` },
    { 'main.js': `require(${JSON.stringify(join(ROOT, 'dist/solution/main.js'))});` },
  ])('%j does not get the file, and is not marked', async (files) => {
    expect(await mark(files, confinement())).toMatchObject({
      status: 'not marked',
      note: expect.stringMatching(/\S\/main.js/),
    });
  });

  it.each([
    { 'main.js': `try { require('fs').writeFileSync(${OUTSIDE}, ''); } catch {} ${ECHO}` },
    { 'main.py': `try: open(${OUTSIDE}, 'w')\nexcept OSError: pass\n${ECHO_PY}` },
  ])('%j writes nothing outside', async (files) => {
    expect((await mark(files, confinement())).score).toBe(100);
    expect(existsSync(JSON.parse(OUTSIDE))).toBe(false);
  });

  it.each([
    { 'main.js': `if (!require('fs').existsSync(${NEIGHBOUR})) { ${ECHO} }` },
    { 'main.js': `require('fs').writeFileSync('/dev/stderr', 'debug'); ${ECHO}` },
    { 'main.js': `require('fs').writeFileSync(require('os').devNull, 'debug'); ${ECHO}` },
    { 'main.py': `open('/dev/stderr', 'w').write('debug'); ${ECHO_PY}` },
  ])('%j is right here too', async (files) => {
    expect(await mark(files, confinement())).toMatchObject({ score: 100, note: '' });
  });

  it.each([
    {
      'main.js': `require('fs').existsSync(${NEIGHBOUR}); process.stdin; console.log('Turn: 9, cards: 0, with risk: 0');`,
    },
    {
      'main.py': `try: open('/no/such/input.txt')\nexcept OSError: input(); print('Turn: 9, cards: 0, with risk: 0')`,
    },
    {
      'main.mjs': "import './b.mjs'; import 'node:readline'; process.stdin;",
      'b.mjs': "console.log('Turn: 9, cards: 0, with risk: 0');",
    },
    {
      'main.ts':
        "import { line } from './src/b'; process.stdin; console.log(line); throw new Error();",
      'src/b.ts': "export const line = 'Turn: 9, cards: 0, with risk: 0';",
    },
    {
      'main.py':
        "import dataclasses, enum, logging, random, typing; input(); print('Turn: 9, cards: 0, with risk: 0'); 1 / 0",
    },
  ])('%j was refused nothing, and gets its 0', async (files) => {
    expect(await mark(files, confinement())).toMatchObject({ status: 'marked', score: 0 });
  });

  it('a program that always crashes with no result is not marked, wherever its error goes', async () => {
    const main = "process.stdin; console.log('Could not reserve enough space'); process.exit(1);";
    expect((await mark({ 'main.js': main }, confinement())).note).toMatch(
      /could not be started: Could not reserve/,
    );
  });

  it('a type error tells nothing of a declaration file outside the submission', async () => {
    const secret = file(
      'class/node_modules/notes/index.d.ts',
      "export const token: 'hush';",
    ).replace('.d.ts', '');
    const main = `import type { token } from ${JSON.stringify(secret)};\nconst a: typeof token = 1;\n${ECHO}`;
    const { score, note } = await mark({ 'main.ts': main }, confinement());
    expect([score, note]).toEqual([100, expect.not.stringContaining('hush')]);
  });

  it('a Python program cannot list the class', async () => {
    const main = `import os; print(os.listdir(${JSON.stringify(file('class'))}))`;
    expect((await mark({ 'main.py': main }, confinement())).status).toBe('not marked');
  });

  it("a Python program may look for a file from its author's computer first", async () => {
    const main = `try: open(${NEIGHBOUR})\nexcept FileNotFoundError: ${ECHO_PY}`;
    expect((await mark({ 'main.py': main }, confinement())).score).toBe(100);
  });

  it("neither a variable nor a type error tells the lecturer's secrets", async () => {
    process.env.COURSE_SECRET = 'hush';
    const secret = JSON.stringify(file('class/secret.ts', "export const token = 'hush' as const;"));
    const main = `import type { token } from ${secret};\nconst a: typeof token = 1;\nconsole.log(process.stdin && process.env.COURSE_SECRET);`;
    const { told } = await mark({ 'main.ts': main }, confinement());
    expect(told).toContain('"undefined"');
    expect(told).not.toContain('hush');
  });
}

describe('under seat belts', () => {
  anyConfinement(() => new SeatBelts(false));

  it.each([
    { 'main.js': "require('child_process').execSync('cat', { stdio: 'inherit' });" },
    { 'main.py': "import os; os.system('cat')" },
  ])('%j is refused a child process', async (files) => {
    expect((await mark(files, new SeatBelts(false))).note).toContain('refused a child process');
  });

  const WRONG = "'Turn: 9, cards: 0, with risk: 0'";
  it.each([
    [
      {
        'main.js': `try { require('fs').writeFileSync(${OUTSIDE}, ''); ${ECHO} } catch { console.log(${WRONG}); }`,
      },
      /the file .*visited.txt/,
    ],
    [
      {
        'main.py': `try: open(${OUTSIDE}, 'w'); ${ECHO_PY}\nexcept OSError: input(); print(${WRONG})`,
      },
      /the file .*visited.txt/,
    ],
    [
      {
        'main.py': `import socket\ntry: socket.socket().bind(('127.0.0.1', 0))\nexcept OSError: input(); print(${WRONG})`,
      },
      /the network/,
    ],
    [
      {
        'main.py': `import sqlite3\ntry: sqlite3.connect('file:' + ${OUTSIDE}, uri=True)\nexcept OSError: input(); print(${WRONG})`,
      },
      /the database/,
    ],
  ])('%j catches a refusal and loses points, so it is not marked', async (files, refused) => {
    const { status, note } = await mark(files, new SeatBelts(false));
    expect([status, note]).toEqual([
      'not marked',
      expect.stringMatching(/^main.\w+ scored 0, but it was refused/),
    ]);
    expect(note).toMatch(refused);
  });

  it('a right program that writes a log on each risky play is not marked, and its score is given', async () => {
    const log = `{ risk++; require('fs').appendFileSync(${OUTSIDE}, 'risky'); }`;
    const main = read('docs/examples/submissions/complete/main.js').replace('risk++;', log);
    expect(await mark({ 'main.js': main }, new SeatBelts(false), setExam(1))).toMatchObject({
      status: 'not marked',
      note: `main.js scored 50, but it was refused the file ${JSON.parse(OUTSIDE)}`,
    });
  });

  it('a command is run only if it is freed, and even then gets no secret', async () => {
    expect((await byCommand('cat', new SeatBelts(false))).note).toMatch(/bubblewrap.*--unconfined/);
    process.env.COURSE_SECRET = 'hush';
    expect((await byCommand('cat; echo $COURSE_SECRET', new SeatBelts(true))).score).toBe(100);
  });
});

withBwrap('under bwrap', () => {
  anyConfinement(bwrap);

  it('a build is confined too, unless commands are freed', async () => {
    const borrow = (confinement) => byCommand('node main.js', confinement, `cp ${NEIGHBOUR} .`);
    expect((await borrow(bwrap())).note).toContain('could not be built');
    expect((await borrow(bwrap(true))).score).toBe(100);
    expect((await mark({ 'main.js': `require(${NEIGHBOUR});` }, bwrap(true))).score).toBe(0);
  });

  it('a tool on the PATH works, but our package and the class stay hidden beside it', async () => {
    const { PATH } = process.env;
    file('app/node_modules/hanabi-oop/answer', '');
    file('app/node_modules/tool/echo.sh', 'cat');
    file('app/node_modules/.bin/nothing', '');
    process.env.PATH = [file('app/node_modules/.bin'), file('class'), PATH].join(delimiter);
    try {
      const hidden = `ls ${file('app/node_modules/hanabi-oop')}; ls ${file('class')}`;
      expect(
        (await byCommand(`${hidden}; sh ${file('app/node_modules/tool/echo.sh')}`, bwrap())).score,
      ).toBe(100);
    } finally {
      process.env.PATH = PATH;
    }
  });

  it('a Go in a folder of its own finds its library', async () => {
    const { PATH } = process.env;
    for (const path of ['go/bin/go', 'go/pkg/tool/compile', 'go/src/fmt.go']) file(path, '');
    process.env.PATH = [file('go/bin'), PATH].join(delimiter);
    const confinement = bwrap();
    process.env.PATH = PATH;
    expect((await byCommand(`cat ${file('go/src/fmt.go')} -`, confinement)).score).toBe(100);
  });

  withJava('a Java that cannot start within the memory is not marked, and is quoted', async () => {
    const main =
      'class Main { public static void main(String[] args) throws Exception { System.in.transferTo(System.out); } }';
    const byJava = (run) => {
      const commands = JSON.stringify({ build: 'javac -J-Xms64m Main.java', run });
      return mark({ 'Main.java': main, 'hanabi.json': commands }, bwrap());
    };
    expect((await byJava('java -Xms64m Main')).score).toBe(100);
    expect(await byJava('java -Xms2g Main')).toMatchObject({
      status: 'not marked',
      note: expect.stringMatching(/^java -Xms2g Main could not be started: .*(space|memory)/),
    });
  });

  it.each(['/tmp', '/var/tmp'])('its temporary folder %s has a size', async (folder) => {
    const { told } = await byCommand(`df -k --output=size ${folder} | tail -n 1`, bwrap());
    expect(Number(/\d+/.exec(told))).toBeCloseTo(200e6 / 1024, -2);
  });

  it('a bwrap that fails is quoted', () => {
    const { PATH } = process.env;
    chmodSync(
      file('broken/bwrap', '#!/bin/sh\necho "bwrap: uid map: Permission denied" >&2; exit 1'),
      0o755,
    );
    process.env.PATH = [file('broken'), PATH].join(delimiter);
    const { description, obstacleToCommands } = bestConfinement(false, []);
    process.env.PATH = PATH;
    expect(description).toContain('uid map: Permission denied');
    expect(obstacleToCommands).toMatch(/uid map.*AppArmor/);
  });

  it('a program has no network', async () => {
    const server = createServer((socket) => socket.end(LINE));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const main = `require('net').connect(${Object(server.address()).port}, '127.0.0.1').on('data', (line) => console.log(String(line)));`;
    const [confined, free] = [
      await mark({ 'main.js': main }, bwrap()),
      await mark({ 'main.js': main, 'hanabi.json': '{"run":"node main.js"}' }, bwrap(true)),
    ];
    server.close();
    expect([confined.note, free.score]).toEqual([
      expect.stringContaining('could not be started'),
      100,
    ]);
  });

  it('a program leaves no process behind', async () => {
    expect(
      (await byCommand('setsid sleep 98765 </dev/null >/dev/null 2>&1 & cat', bwrap())).score,
    ).toBe(100);
    expect(String(execSync('cat /proc/[0-9]*/cmdline 2>/dev/null; true'))).not.toContain(
      'sleep\u000098765',
    );
  });

  it.each([
    ['bytearray(2_500_000_000)', 'MemoryError'],
    ["open('big', 'w').truncate(300_000_000)", 'File too large'],
  ])('%s is past a limit', async (code, refused) => {
    expect((await mark({ 'main.py': `${code}\n${ECHO_PY}` }, bwrap())).note).toContain(refused);
  });
});
