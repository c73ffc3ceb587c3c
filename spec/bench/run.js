// Measures speed and memory, and exits with 1 if a figure is over its limit.
// The word `marking` or `course` after it measures only that part.
// EARLIER may name a built clone of an earlier release, which then marks the same class.
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { launch } = require('../browser/chromium');
const { startDesk } = require('../browser/desk-process');
const { compare, measure } = require('./measure');

const ROOT = path.join(__dirname, '../..');
const HANABI = path.join(ROOT, 'dist/cli/main.js');
const BASELINE = path.join(__dirname, 'baseline.js');
const MAX_MEGABYTES = 150;
// Without a filter, Node 22 on Windows dies if the path is not ASCII.
const COPY = { recursive: true, filter: () => true };
const GAMES_IN_10_MB = 6700;

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hanabi-bench-'));

function write(name, head, body, times = 0) {
  const file = path.join(folder, name);
  fs.writeFileSync(file, head);
  for (let written = 0; written < times; written++) fs.appendFileSync(file, body);
  return file;
}

/** Of 60 submissions, 10 go on after the end of a game, 5 hang, and 20 are our solution with its specs. */
function writeClass() {
  const samples = ['complete', 'level-1-only'].map((name) =>
    path.join(ROOT, 'docs/examples/submissions', name),
  );
  const goesOn = fs.readFileSync(path.join(samples[0], 'main.js'), 'utf8').replace('!over && ', '');
  for (let student = 0; student < 60; student++) {
    const own = path.join('class', `student ${student}`);
    fs.mkdirSync(path.join(folder, own), { recursive: true });
    if (student % 6 === 0) write(path.join(own, 'main.js'), goesOn);
    else if (student % 12 === 1) write(path.join(own, 'main.ts'), 'process.stdin; for (;;);');
    else if (student % 3 === 2) writeSolution(own);
    else fs.cpSync(samples[student % 2], path.join(folder, own), COPY);
  }
  return path.join(folder, 'class');
}

/** Each named case becomes one spec, and each level one file. */
function writeSolution(own) {
  fs.cpSync(path.join(ROOT, 'src/solution'), path.join(folder, own, 'src'), COPY);
  fs.mkdirSync(path.join(folder, own, 'spec'));
  for (const level of ['level-1', 'level-2']) {
    const cases = path.join(ROOT, 'docs/cases', level);
    const linesOf = (name) =>
      JSON.stringify(fs.readFileSync(path.join(cases, name), 'utf8').trim().split('\n'));
    const specs = fs
      .readdirSync(cases)
      .filter((name) => name.endsWith('.in'))
      .map(
        (name) => `it('${name}', () => {
      const replay = new Replay();
      expect(${linesOf(name)}.flatMap((line) => replay.read(line) ?? [])).toEqual(${linesOf(name.replace(/in$/, 'out'))});
    });`,
      );
    write(
      path.join(own, `spec/${level}.spec.ts`),
      `import { Replay } from '../src/replay';\n${specs.join('\n')}`,
    );
  }
}

/** Two copies of the solution, and the heap game: about 2,000 lines. */
function writeProject() {
  for (const [index, part] of ['solution', 'solution', 'heap-game'].entries()) {
    fs.cpSync(path.join(ROOT, 'src', part), path.join(folder, 'project', String(index)), COPY);
  }
  return path.join(folder, 'project');
}

function show(label, { seconds, megabytes }, maxSeconds = Infinity, maxMegabytes = MAX_MEGABYTES) {
  const memory = megabytes === undefined ? '' : ` ${megabytes.toFixed(0).padStart(5)} MB`;
  console.log(`${label.padEnd(42)}${seconds.toFixed(2).padStart(6)} s${memory}`);
  if (megabytes >= maxMegabytes) fail(`${maxMegabytes} MB`);
  if (seconds > maxSeconds) fail(`${maxSeconds} s`);
}

function showRatio(label, slow, fast, limit) {
  const ratio = slow.seconds / fast.seconds;
  console.log(`${label.padEnd(42)}${ratio.toFixed(2).padStart(6)} times`);
  if (ratio > limit) fail(`${limit} times`);
}

function fail(limit) {
  console.log(`  over the limit of ${limit}`);
  process.exitCode = 1;
}

/** The median time, in 15 tries, until Chromium has loaded a page and drawn it. */
async function timeLoading(root, marks, address) {
  const [desk, browser] = [await startDesk(marks, root), await launch()];
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(desk.address);
  const drawn = () =>
    new Promise((done) =>
      globalThis.requestAnimationFrame(() => setTimeout(() => done(performance.now()))),
    );
  const times = [];
  for (let round = 0; round < 15; round++) {
    // What the page before has begun must not be counted.
    await page.waitForTimeout(400);
    await page.goto(desk.address + address);
    times.push(await page.evaluate(drawn));
  }
  await Promise.all([browser.close(), desk.kill()]);
  return { seconds: times.sort((a, b) => a - b)[7] / 1000 };
}

/** Makes nine more of each student. Only the release that has written the records can add to them. */
function makeTenfold(root, marks) {
  const { MarksFolder } = require(path.resolve(root, 'dist/tools/marking/records/marks-folder'));
  new MarksFolder(marks).update((roster) => {
    for (const { handIn } of roster.records)
      for (let copy = 1; copy < 10; copy++) {
        const student = { name: `${copy} ${handIn.student.name}`, id: '' };
        (roster.begin ?? roster.add).call(roster, { ...handIn, student });
      }
  });
}

/** Student 5 has handed in our solution. */
async function measureDesk(root, marks) {
  const student = await timeLoading(root, marks, 'student?student=student%205');
  makeTenfold(root, marks);
  return { student, list: await timeLoading(root, marks, '') };
}

/** The page is opened from the disk. A run is timed from the press of its button to its output. */
async function measureCourse() {
  const file = path.join(folder, 'course.html');
  await measure([HANABI, 'course', '--out', file]);
  const megabytes = fs.statSync(file).size / 1e6;
  console.log(`${'course, size'.padEnd(42)}${megabytes.toFixed(2).padStart(6)} MB`);
  if (megabytes > 6.5) fail('6.5 MB');
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(
    "addEventListener('load', () => requestAnimationFrame(() => parent === window || console.log(`drawn ${Date.now()}`)))",
  );
  const timed = async (action) => {
    const started = performance.now();
    await action();
    return { seconds: (performance.now() - started) / 1000 };
  };
  const address = `${pathToFileURL(file)}#docs/lessons/examples/2-polite.ts`;
  show(
    'course, text on the screen',
    await timed(() => page.goto(address).then(() => page.waitForSelector('.open .cm-editor'))),
    1.5,
  );
  const pad = page.locator('[id$="2-polite.ts"]');
  const run = () =>
    pad.evaluate(async (place) => {
      const started = performance.now();
      place.querySelector('.buttons button').click();
      while (place.querySelector('[aria-busy=true]'))
        await new Promise((resume) => setTimeout(resume, 5));
      return { seconds: (performance.now() - started) / 1000 };
    });
  show('course, the first check and run', await run(), 4);
  const later = [];
  for (let round = 0; round < 5; round++) {
    await pad.locator('.cm-content').press('Space');
    later.push(await run());
  }
  const median = (times) => times.sort((a, b) => a.seconds - b.seconds)[2];
  show('course, each later one', median(later), 0.4);
  const steps = [];
  for (let round = 0; round < 5; round++) {
    const opened = page.waitForEvent('console', (message) => message.text().startsWith('drawn '));
    const started = await pad.evaluate((place) => {
      place.querySelectorAll('.buttons button')[1].click();
      return Date.now();
    });
    steps.push({ seconds: (Number((await opened).text().slice(6)) - started) / 1000 });
    await page.click('dialog button');
  }
  show('course, Step', median(steps), median(later).seconds + 0.5);
  await browser.close();
}

async function measureMarking() {
  const students = writeClass();
  async function markWith(root, name) {
    const marks = path.join(folder, name);
    const mark = await measure([
      path.join(root, 'dist/cli/main.js'),
      'mark',
      students,
      '--out',
      marks,
    ]);
    return { mark, ...(await measureDesk(root, marks)) };
  }
  const { EARLIER } = process.env;
  const now = await markWith(ROOT, 'marks');
  show('mark 60 submissions', now.mark, Infinity, Infinity);
  show('desk, one student of 60', now.student);
  show('desk, the list of 600', now.list, 1);
  if (!EARLIER) return;
  // The two run in the order A, B, B, A, since a shared computer changes its speed meanwhile.
  const earlier = [await markWith(EARLIER, 'earlier'), await markWith(EARLIER, 'earlier again')];
  const ours = [now, await markWith(ROOT, 'marks again')];
  const sum = ([one, other], part) => ({ seconds: one[part].seconds + other[part].seconds });
  const hold = (label, part, limit) =>
    showRatio(`${label} against the earlier release`, sum(ours, part), sum(earlier, part), limit);
  hold('mark', 'mark', 1);
  hold('one student', 'student', 1.2);
  hold('the list', 'list', 1);
}

async function main() {
  console.log(`Node ${process.version}, ${os.availableParallelism()} cores, ${os.cpus()[0].model}`);
  const games = path.join(folder, 'games.in');
  await measure([HANABI, 'simulate', '--games', String(GAMES_IN_10_MB), '--record', games]);
  const size = `${(fs.statSync(games).size / 1e6).toFixed(1)} MB`;
  const tenfold = write('tenfold.in', '', fs.readFileSync(games), 10);

  const [baseline, replay, long] = await compare(
    [BASELINE, games],
    [HANABI, games],
    [HANABI, tenfold],
  );
  show(`readline loop, ${size}`, baseline);
  show(`replay, ${size}`, replay);
  show('replay, ten times the input', long);
  showRatio('replay against the readline loop', replay, baseline, 3);
  showRatio('ten times the input against once', long, replay, 12);

  const start = (cards) => `Start new game with deck${' R2'.repeat(cards)}\n`;
  const hints = write(
    'hints.in',
    start(11),
    'Tell rank 2 for cards 0 1 2 3 4\n'.repeat(10_000),
    300,
  );
  const hugeDeck = write('deck.in', start(300_000), 'Drop card 0\n'.repeat(10_000), 30);
  const hugeLine = write('line.in', '', 'x'.repeat(1e6), 300);
  show('one game of 3,000,000 hints', await measure([HANABI, hints]));
  show('one game of 300,000 cards', await measure([HANABI, hugeDeck]));
  show('one line of 300 MB', await measure([HANABI, hugeLine], { expectedStatus: 1 }));
  show(
    `--trace, ${size}, reader 5 s late`,
    await measure([HANABI, '--trace', games], { readAfterSeconds: 5 }),
  );

  for (const count of ['10000', '50000']) {
    const args = [HANABI, 'simulate', '--player', 'thorough', '--games', count];
    show(`simulate thorough, ${count} games`, await measure(args));
  }
  show('check of hanabi itself', await measure([HANABI, 'check', process.execPath, HANABI]));
  const hangs = [HANABI, 'check', process.execPath, '-e', 'for (;;);'];
  show('check of a program that hangs', await measure(hangs, { expectedStatus: 1 }), 25);
  const blanks = { input: '\n'.repeat(1_500_000) };
  show('play, 1,500,000 blank lines', await measure([HANABI, 'play'], blanks));
  const example = path.join(ROOT, 'docs/examples/first-game.in');
  const [calls, design] = await compare(
    [HANABI, '--calls', example],
    [HANABI, 'design', writeProject()],
  );
  show('--calls of the example', calls, 0.5);
  show('design, 2,000 lines', design, 3, Infinity);
  await measureCourse();
  await measureMarking();
}

(({ marking: measureMarking, course: measureCourse })[process.argv[2]] ?? main)().finally(() =>
  fs.rmSync(folder, { recursive: true }),
);
