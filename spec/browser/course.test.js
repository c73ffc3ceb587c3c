// Tests the page of `hanabi course` in a real browser, opened from the disk: npm run test:page
const assert = require('node:assert/strict');
const { execFileSync, spawnSync } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const os = require('node:os');
const path = require('node:path');
const { after, afterEach, before, beforeEach, it } = require('node:test');
const { pathToFileURL } = require('node:url');
const { describeExplanation } = require('../../dist/tools/classes/compiler/type-errors');
const { OwnCode } = require('../../dist/tools/classes/recorder/own-code');
const { readCourse } = require('../../dist/tools/exercises/course');
const { assess } = require('../../dist/tools/exercises/examiner');
const { NodeWorkbench } = require('../../dist/tools/exercises/node-workbench');
const { puzzleOf } = require('../../dist/tools/course/puzzles/levels');
const { launch } = require('./chromium');
const { faintTextsOn } = require('./contrast');

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hanabi-'));
const at = (name) => path.join(folder, name);
const read = (file) => fs.readFileSync(file, 'utf8');
const ADDRESS = String(pathToFileURL(at('course.html')));
const KIT = String(pathToFileURL(at('kit/index.html')));
const surprises = [];
let browser, page;

before(async () => {
  const scheme = read('docs/scheme.json').replace('"results": 50', '"results": 70');
  fs.writeFileSync(at('scheme.json'), scheme);
  execFileSync(process.execPath, [
    'dist/cli/main.js',
    'course',
    '--out',
    at('course.html'),
    '--scheme',
    at('scheme.json'),
  ]);
  execFileSync(process.execPath, ['dist/cli/main.js', 'kit', at('kit')]);
  browser = await launch();
});
beforeEach(async () => (page = await newPage()));
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  assert.deepEqual(surprises.splice(0), []);
});
after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

async function newPage(options = {}) {
  const tab = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  tab.on(
    'pageerror',
    (error) => error.message.includes('on purpose') || surprises.push(error.message),
  );
  return tab;
}

async function open(place, tab = page, address = ADDRESS) {
  await tab.goto(`${address}#${place}`);
  await tab.waitForSelector('body.ready');
  await tab.locator(`[id="${place.replace(/^code\/.*/, 'code')}"]`).waitFor();
}

const padOf = (file, tab = page) => tab.locator(`[data-file="/${file}"]`);

async function write(file, text) {
  await padOf(file).locator('.cm-content').click();
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(text);
}

/** Presses a button under an editor, and returns the output. */
async function press(file, name, tab = page) {
  await padOf(file, tab).getByRole('button', { name }).click();
  await padOf(file, tab).locator('[aria-busy=false]').waitFor({ state: 'attached' });
  return padOf(file, tab).locator('.result').textContent();
}

async function runSheet(text) {
  await open('sheet');
  await write('sheet.ts', text);
  return press('sheet.ts', 'Run');
}

/** Clicks the second letter of a text in the source that is shown. */
async function clickOn(text) {
  const line = page.locator('#source .cm-line', { hasText: text }).first();
  const column = (await line.textContent()).indexOf(text) + 1.5;
  const letter = await line
    .locator('span')
    .first()
    .evaluate((span) => span.getBoundingClientRect().width / span.textContent.length);
  await line.click({ position: { x: 6 + column * letter, y: 8 } });
}

function inTerminal(file) {
  const { stdout, stderr } = spawnSync(process.execPath, ['dist/cli/main.js', 'run', file], {
    encoding: 'utf8',
  });
  return stdout + stderr;
}

it('prints for every example what hanabi run prints', async () => {
  for (const name of fs.readdirSync('docs/lessons/examples')) {
    const file = `docs/lessons/examples/${name}`;
    await open(file);
    assert.equal(await press(file, 'Run'), inTerminal(file), file);
  }
});

it("gives every attempt at an exercise the terminal's verdict and hint", async () => {
  const { WRONG, edited } = new OwnCode().load('spec/tools/exercises/attempts.ts');
  const others = fs.readdirSync('spec/tools/exercises/right-answers');
  for (const exercise of readCourse()) {
    const sources = [
      read(exercise.original),
      ...WRONG.filter(([number]) => number === exercise.number).map(([, , , ...edits]) =>
        edited(read(exercise.answer), edits),
      ),
      ...others
        .filter((name) => name.startsWith(`${exercise.number}-`))
        .map((name) => read(`spec/tools/exercises/right-answers/${name}`)),
      read(exercise.answer),
    ];
    await open(exercise.starter);
    let isSolved = false;
    for (const source of sources) {
      await write(exercise.starter, source);
      const shown = press(exercise.starter, 'Check');
      const { passed, notes, mistake } = await assess(
        { exercise, source },
        new NodeWorkbench(exercise.starter),
      );
      const lines = [
        ...passed.map((check) => `ok    ${check}`),
        ...(mistake ? [`FAIL  ${mistake.check}`] : []),
      ];
      const ending = mistake ? describeExplanation(exercise.starter, source, mistake) : 'Solved.';
      assert.equal(await shown, [...lines, '', ...notes, ending].join('\n'));
      isSolved ||= !mistake;
      assert.equal(await page.locator('.open .our-answer').count(), Number(isSolved));
    }
  }
  assert.equal(await page.locator('nav .done').count(), 13);
});

it('gives the decks and prints the objects that Node does', async () => {
  const program = `import { CautiousPlayer, GameController, shuffledDecks, simulate } from 'hanabi-oop';
    const [deck] = shuffledDecks(1, 7);
    const player = (board: any, seat: any) => new CautiousPlayer('a', board, seat);
    console.log(deck.join(' '), new GameController(deck, player, player).currentPlayer.query(), new Map([[1, [{}]]]), typeof simulate);
    setTimeout(() => console.log('%s later', await0), 20);
    const await0 = await Promise.resolve(5);`;
  fs.writeFileSync(at('same.ts'), program);
  assert.equal(await runSheet(program), inTerminal(at('same.ts')));
});

it('underlines a type error with its hint, tells a declared type, and resets', async () => {
  const file = 'docs/lessons/examples/3-cast.ts';
  await open(file);
  await write(
    file,
    "import { type Command, PlayCard } from 'hanabi-oop';\nconst cmd: Command = new PlayCard(0);\n[cmd].append(1);",
  );
  await padOf(file).locator('.cm-lintRange-error').getByText('append').waitFor();
  assert.match(
    await padOf(file).locator('.status.error').innerText(),
    /^Line 3: .*\nHint: `append` is Python/,
  );
  await padOf(file).getByText('cmd', { exact: true }).first().hover();
  await page.locator('.cm-tooltip').getByText('const cmd: Command').waitFor();
  await padOf(file).getByRole('button', { name: 'Reset' }).click();
  assert.equal(await press(file, 'Run'), inTerminal(file));
});

it('steps through the code as it is now, and comes back with Esc', async () => {
  const file = 'docs/lessons/examples/1-one-heap.ts';
  await open(file);
  await write(file, read(file).replace('second = new Pen(heap', 'second = new Pen(new Heap(10)'));
  await press(file, 'Step');
  const frame = page.frameLocator('iframe');
  await frame.locator('#last').click();
  assert.equal(await frame.locator('[data-arrow-to="Heap 2"]').count(), 1);
  await page.keyboard.press('Escape');
  await page.waitForSelector('dialog', { state: 'detached' });
});

it('follows a name of the solution, lists the bodies of a method, and lets nothing be changed', async () => {
  await open('code/src/solution/game-controller.ts');
  await page.hover('#source');
  await page.mouse.wheel(0, 2000);
  await clickOn('move(cmd)');
  await page.locator('#bodies').getByText('QuietPlayer.move').waitFor();
  await page.locator('#bodies').getByText('TracingPlayer.move').click();
  await page.locator('#file').getByText('players.ts').waitFor();
  await page.keyboard.type('typed');
  assert.match(await page.innerText('#source .cm-activeLine'), /^\s*override move/);
  await clickOn('ScriptedPlayer {');
  await page.locator('#source .cm-activeLine').getByText('ScriptedPlayer').waitFor();
  await page.getByRole('button', { name: 'the example game' }).click();
  await page.frameLocator('iframe').getByText('The deal').waitFor();
});

it('has a place for every link, and readable text', async () => {
  await open('lessons/3-which-method-runs');
  const lost = await page
    .locator('a[href^="#"]:not([href^="#code/"])')
    .evaluateAll((links) =>
      links
        .map((link) => link.getAttribute('href'))
        .filter((href) => !links[0].ownerDocument.getElementById(href.slice(1))),
    );
  assert.deepEqual(lost, []);
  assert.match(await page.textContent('.open .sequence'), /GameController.*takeTurn.*misfitOn/s);
  assert.deepEqual(await faintTextsOn(page), []);
});

for (const [program, said] of [
  ['let n = 0;\nwhile (n < 1) {}', /^sheet.ts:2: the loop still ran after 3 seconds/],
  ['function f(): number {\n  return f() + 1;\n}\nf();', /^sheet.ts:2: Maximum call stack/],
  [
    'for (let n = 0; n < 1e5; n++) console.log(n);',
    /1999\n\n\(There is too much output. The rest is cut.\)\n$/,
  ],
  ["import { readFileSync } from 'node:fs';\nreadFileSync(0);", /^sheet.ts:1.*This needs Node/s],
  ['console.table([1]);', /^sheet.ts:1.*This needs Node/s],
  [
    "class A {\n  go() { throw new Error('x'); } }\ntry { new A().go(); } catch (error) { console.log(error); }",
    /^Error: x\n +at A.go \(\/sheet.ts:2:1\)\n +at .*sheet.ts:3:1\)?\n$/,
  ],
  [
    "console.log('<img src=x>');\n\nsetTimeout(() => { throw new Error('on purpose'); });",
    /^<img src=x>\nsheet.ts:3: on purpose/,
  ],
]) {
  it(`says what is wrong with ${JSON.stringify(program)}`, async () => {
    assert.match(await runSheet(program), said);
    assert.equal(await page.locator('.result img').count(), 0);
  });
}

it('stops what no guard can, and the next run is fresh', async () => {
  await open('sheet');
  await write(
    'sheet.ts',
    "Reflect.set(Array.prototype, 'spoilt', 1);\nconsole.log('begun');\n/(a+)+$/.test('a'.repeat(60) + '!');",
  );
  await padOf('sheet.ts').getByRole('button', { name: 'Run' }).click();
  await page.locator('.result').getByText('begun').waitFor();
  assert.match(await press('sheet.ts', 'Stop'), /It was stopped/);
  assert.equal(await runSheet("console.log(Reflect.has([], 'spoilt'));"), 'false\n');
});

it('lets a program reach neither the page nor the network', async () => {
  let requests = 0;
  const server = http.createServer((_, reply) => reply.end(String(++requests)));
  server.on('upgrade', (_, socket) => socket.end(String(++requests)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const said = await runSheet(`const all: any = globalThis;
    const tries = [() => all.fetch('${url}'), () => all.importScripts('${url}'), () => all.eval('import("${url}")'), () => new all.WebSocket('${url.replace('http', 'ws')}')];
    for (const one of tries) try { await one(); } catch {}
    setTimeout(() => console.log(typeof all.document, typeof all.localStorage), 300);`);
  await fetch(url);
  server.close();
  assert.deepEqual([said, requests], ['undefined undefined\n', 1]);
});

it('keeps the work over a reload, carries it to another browser, and refuses a damaged file', async () => {
  await runSheet("console.log('mine');");
  await page.evaluate("localStorage.setItem('hanabi course /later.ts', 'of another page')");
  await page.reload();
  assert.equal(await press('sheet.ts', 'Run'), 'mine\n');
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
  await download.saveAs(at('work.json'));
  assert.match(read(at('work.json')), /of another page/);

  const other = await newPage();
  await open('sheet', other);
  fs.writeFileSync(at('cut.json'), read(at('work.json')).slice(0, -9));
  for (const [name, notice] of [
    ['work.json', 'is loaded'],
    ['cut.json', 'is damaged'],
  ]) {
    await other.setInputFiles('#chooser', at(name));
    await other.locator('#notice').getByText(notice).waitFor();
    assert.equal(await press('sheet.ts', 'Run', other), 'mine\n');
  }
});

it('asks before a file replaces other work, and keeps two tabs in step', async () => {
  const context = await browser.newContext();
  const [first, second] = [await context.newPage(), await context.newPage()];
  await open('sheet', second);
  page = first;
  await runSheet("console.log('old');");
  await padOf('sheet.ts', second).getByText("'old'").waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
  await download.saveAs(at('old.json'));
  await write('sheet.ts', "console.log('new');");
  page.once('dialog', (dialog) => dialog.dismiss());
  await page.setInputFiles('#chooser', at('old.json'));
  await page.locator('#notice').getByText('Nothing has changed.').waitFor();
  assert.equal(await press('sheet.ts', 'Run'), 'new\n');
});

it('comes back to the place where a link was clicked', async () => {
  await open('reading-guide');
  const link = page.locator('.open a[href^="#code/"]').last();
  await link.scrollIntoViewIfNeeded();
  const top = await page.evaluate('scrollY');
  assert.ok(top > 0);
  await link.click();
  await page.waitForSelector('#code.open');
  await page.goBack();
  await page.waitForSelector('#reading-guide.open');
  assert.equal(await page.evaluate('scrollY'), top);
});

it('adds nothing to what is typed', async () => {
  await open('sheet');
  await padOf('sheet.ts').locator('.cm-content').click();
  await page.keyboard.type('const total = 1\nconst same = total');
  await page.waitForTimeout(600);
  await page.keyboard.type('\nif (same) {\nconsole.log(same)\n}');
  assert.equal(await press('sheet.ts', 'Run'), '1\n');
});

it('says so if the browser stores nothing, and still runs', async () => {
  await page.addInitScript(
    "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })",
  );
  assert.equal(await runSheet('console.log(1);'), '1\n');
  assert.match(await page.innerText('#notice'), /stores nothing/);
});

it('works by keyboard, and by touch in a narrow window', async () => {
  await open('sheet');
  await write('sheet.ts', 'const count = 2; console.log(count);');
  for (const key of ['Escape', 'Tab', 'Enter']) await page.keyboard.press(key);
  await page.locator('.result').getByText('2').waitFor();

  for (const width of [768, 640]) {
    const tablet = await newPage({ viewport: { width, height: 900 }, hasTouch: true });
    await open('course', tablet);
    await tablet.tap('#menu');
    await tablet.tap('nav >> text=Lesson 0');
    await tablet.locator('.open .cm-content').getByText('counter', { exact: true }).first().tap();
    await tablet.locator('.status').getByText('const counter: Counter').waitFor();
    assert.ok(
      await tablet.locator('html').evaluate((html) => html.scrollWidth <= html.clientWidth),
    );
  }
});

it("leads through the kit's page in one order, where every example runs and every exercise can be solved", async () => {
  await open('course', page, KIT);
  const chapters = [];
  for (let next = page.locator('.open .onward a'); await next.count();) {
    const id = (await next.getAttribute('href')).slice(1);
    await next.click();
    await page.waitForSelector(`[id="${id}"].open`);
    chapters.push(id.replace(/(?<=\/\d+)-.*/, ''));
    if (/^(lessons|exercises)/.test(id))
      assert.doesNotMatch(
        await page.textContent('.open'),
        /npx|npm|PowerShell|Hanabi(?!$)|Promise|jest/,
        id,
      );
    for (const file of await page
      .locator('.open .pad')
      .evaluateAll((all) => all.map(({ id }) => id))) {
      if (file.includes('starters')) await write(file, read(file.replace('starters', 'answers')));
      if (file.includes('starters')) assert.match(await press(file, 'Check'), /Solved\.$/);
      else assert.doesNotMatch(await press(file, 'Run'), /Cannot find|^$/, file);
    }
  }
  assert.equal(
    chapters.join(' '),
    'lessons/0 lessons/1 exercises/0 kit/workshop lessons/2 exercises/8 lessons/3 exercises/2 lessons/4 exercises/9 ' +
      'lessons/5 exercises/10 kit/workshop-2 lessons/6 exercises/11 exercises/12 assignment kit/plan',
  );

  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
  await download.saveAs(at('kit.json'));
  const later = await newPage();
  await open('course', later);
  assert.match(await later.innerText('.open'), /another copy of this page/);
  await later.setInputFiles('#chooser', at('kit.json'));
  await later.locator('nav .done').nth(6).waitFor();
  assert.doesNotMatch(await later.innerText('.open'), /another copy of this page/);
});

it("has the course's own scheme, and no command in a lesson", async () => {
  await open('assignment');
  assert.match(await page.innerText('.open'), /70%/);
  assert.doesNotMatch(
    (await page.locator('article[id^=lessons]').allTextContents()).join(),
    /npx|npm|PowerShell/,
  );
});

it('opens the hints one at a time, runs an exercise, and puts the verdict before what was printed', async () => {
  const file = 'docs/exercises/starters/8-add-a-fee.ts';
  await open(file);
  const hints = page.locator('.open .hint:visible');
  assert.equal(await hints.count(), 1);
  await hints.locator('summary').click();
  assert.equal(await hints.count(), 2);
  await write(file, `${read(file)}console.log(new FeeAccount(3).balance());`);
  assert.equal(await press(file, 'Run'), '3\n');
  assert.match(await press(file, 'Check'), /^ok .*FAIL.*Your code printed:\n3\n$/s);
});

it('shows the second demand of the last task once the first is met, and from then on', async () => {
  const file = 'docs/exercises/starters/12-car-park.ts';
  await open(file);
  await press(file, 'Check');
  assert.equal(await page.isVisible('.later'), false);
  await write(
    file,
    read(file.replace('starters', 'answers')).replace('export function ticket', 'function ticket'),
  );
  await press(file, 'Check');
  await write(file, '');
  await press(file, 'Check');
  assert.equal(await page.isVisible('.later'), true);
});

it('brings work back after Reset and a reload, and shows work that has lost its place', async () => {
  await runSheet("console.log('mine');");
  for (let press = 0; press < 2; press++) await page.getByRole('button', { name: 'Reset' }).click();
  await page.evaluate("localStorage.setItem('hanabi course /gone.ts', '<b>old')");
  await page.reload();
  await page.getByRole('button', { name: 'Bring mine back' }).click();
  assert.equal(await press('sheet.ts', 'Run'), 'mine\n');
  assert.match(await page.innerText('#other-work'), /gone.ts\s+<b>old$/);
});

it('underlines what a deletion has broken', async () => {
  const file = 'docs/lessons/examples/0-tour.ts';
  await open(file);
  await padOf(file).locator('.cm-content').click();
  for (const key of ['Control+Home', 'End', 'Backspace']) await page.keyboard.press(key);
  await padOf(file).locator('.status.error').waitFor();
});

it('closes Step with Back, and keeps the place over a reload', async () => {
  const file = 'docs/lessons/examples/1-order.ts';
  await open('lessons/1-subclasses');
  await press(file, 'Step');
  await page.waitForSelector('dialog');
  await page.evaluate('history.back()');
  await page.waitForSelector('dialog', { state: 'detached' });
  await page.reload();
  await page.waitForSelector('body.ready');
  await page.waitForFunction(
    (pad) => pad.getBoundingClientRect().top < 720,
    await padOf(file).elementHandle(),
  );
});

it("follows the name that is tapped, also if it comes from 'hanabi-oop'", async () => {
  const tablet = await newPage({ viewport: { width: 1024, height: 768 }, hasTouch: true });
  await open('code/docs/examples/hopeful-player.ts', tablet);
  await tablet.locator('#source').getByText('PlayCard', { exact: true }).last().tap();
  await tablet.locator('#source .cm-activeLine').getByText('class').waitFor();
  assert.match(await tablet.innerText('#source .cm-activeLine'), /class PlayCard/);
});

it('keeps a notice clear of the top bar', async () => {
  const tablet = await newPage({ viewport: { width: 768, height: 1024 } });
  await open('lessons/1-subclasses/one-loop-for-both', tablet);
  await tablet.setInputFiles('#chooser', at('scheme.json'));
  await tablet.locator('#notice').getByText('Nothing has changed').waitFor();
  const [bar, notice] = await Promise.all(
    ['nav', '#notice'].map((one) => tablet.locator(one).boundingBox()),
  );
  assert.ok(notice.y >= bar.y + bar.height && notice.y + notice.height <= 1025);
});

it('shows every chapter if scripts are off', async () => {
  const plain = await newPage({ javaScriptEnabled: false });
  await plain.goto(KIT);
  assert.match(
    await plain.innerText('main'),
    /^Programs cannot run here. Download this file.*Lesson 0.*Lesson 6.*export function income/s,
  );
});

it('says what to do if the server forbids workers', async () => {
  const headers = { 'content-type': 'text/html', 'content-security-policy': "worker-src 'none'" };
  const server = http.createServer((_, reply) =>
    reply.writeHead(200, headers).end(read(at('kit/index.html'))),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const file = 'docs/exercises/starters/8-add-a-fee.ts';
  await open(file, page, `http://127.0.0.1:${server.address().port}/`);
  server.close();
  for (const name of ['Run', 'Check']) assert.match(await press(file, name), /Download this file/);
});

it('marks the answers of a lesson, counts the first ones, and asks again in the review', async () => {
  await open('lessons/3-which-method-runs', page, KIT);
  const [declared, search] = ['3-declared', '3-search'].map((name) =>
    padOf(`docs/lessons/examples/${name}.ts`),
  );
  await declared.getByRole('button', { name: 'It does not compile' }).click();
  await search.locator('textarea').fill('i am middle');
  await search.getByRole('button', { name: 'Answer' }).click();
  await search.getByText('Nearly.').waitFor();
  for (const [answer, mark] of [
    ['I am Top', /^Not right/],
    [' I am Middle\n', /^Right/],
  ]) {
    await search.locator('textarea').fill(answer);
    await search.getByRole('button', { name: 'Answer' }).click();
    assert.match(await search.locator('.verdict').last().innerText(), mark);
  }
  await page.locator('#whose-sound button').first().press('Enter');
  assert.match(
    await page.innerText('#whose-sound .verdict'),
    /^Not right. The declared type decides only/,
  );
  await page.reload();
  await page.locator('nav').getByText('1 of 7 right').waitFor();

  await open('review', page, KIT);
  await page.locator('#review section').nth(2).waitFor();
  await page.locator('#review').getByRole('button', { name: 'That of Dog.', exact: true }).click();
  await page.locator('nav').getByText('2 of 7 right').waitFor();
});

async function answerPuzzle(level, seed, answer, tab = page) {
  await tab.goto(`${KIT}#puzzles/level-${level}/${seed}`);
  await tab.locator('.puzzle pre').getByText(puzzleOf(level, seed).source).waitFor();
  if (answer === 'It does not compile.') await tab.locator('.puzzle button').last().click();
  else await tab.keyboard.type(`${answer}\n`);
  return tab.innerText('.puzzle > .verdict');
}

it('names the cause of a wrong answer to a puzzle, and steps to where it parts from the truth', async () => {
  const seed = ['1', '2', '3', '4'].find((one) =>
    puzzleOf(2, one).readings.some(({ belief }) => belief === 'thisStays'),
  );
  const { source, readings } = puzzleOf(2, seed);
  const { output, partsAt } = readings.find(({ belief }) => belief === 'thisStays');
  assert.match(
    await answerPuzzle(2, seed, output),
    /^Not right.*stayed in the class where it is written/s,
  );
  await page.locator('.puzzle').getByRole('button', { name: 'Step' }).click();
  const frame = page.frameLocator('iframe');
  assert.equal(await frame.locator('.next').innerText(), source.split('\n')[partsAt.line - 1]);
  assert.match(await frame.locator('#caption').innerText(), /^name\(\) is called/);
  await page.keyboard.press('Escape');
  await page.waitForSelector('dialog', { state: 'detached' });
  assert.match(await page.innerText('.puzzle > .verdict'), /^Not right/);
  assert.doesNotMatch(await answerPuzzle(2, '9', 'nonsense'), /would be right/);
});

it('leads on after three right answers in a row', async () => {
  const said = [];
  for (const seed of ['1', '2', '3', '4', '5'])
    said.push(await answerPuzzle(5, seed, seed === '2' ? 'wrong' : puzzleOf(5, seed).truth));
  assert.deepEqual(
    said.map((text) => text.includes('Go on to level 6')),
    [false, false, false, false, true],
  );
  await page.getByText('Go on to level 6').click();
  await page.locator('.puzzle').getByText('class Tank').waitFor();
  assert.match(page.url(), /level-6\/\d+$/);
});

it('prints a sheet of ten puzzles, with their answers after a page break', async () => {
  await page.goto(`${KIT}#puzzles/a-sheet/4711`);
  await page.waitForSelector('.answers');
  await page.emulateMedia({ media: 'print' });
  const answers = await page.locator('.answers li').allInnerTexts();
  assert.deepEqual([answers.length, answers[9].trim()], [10, puzzleOf(7, '4711 9').truth]);
  assert.match(await page.innerText('main'), /^Write what each program prints/);
});
