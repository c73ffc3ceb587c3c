// Tests `hanabi desk` in a real browser, against the real server: npm run test:page
const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const http = require('node:http');
const os = require('node:os');
const path = require('node:path');
const { after, afterEach, before, beforeEach, it } = require('node:test');
const { launch } = require('./chromium');
const { faintTextsOn } = require('./contrast');
const { startDesk } = require('./desk-process');

const MARKUP = '<img src=x onerror="document.body.remove()">';
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hanabi-'));
const at = (name) => path.join(folder, name);
const read = (name) => fs.readFileSync(at(`marks/${name}`), 'utf8');
const hanabi = (...args) =>
  spawnSync(process.execPath, ['dist/cli/main.js', ...args], { encoding: 'utf8' });
const surprises = [];
let browser, context, page, desk;

function write(name, content) {
  fs.mkdirSync(path.dirname(at(name)), { recursive: true });
  fs.writeFileSync(at(name), content);
}

before(async () => {
  browser = await launch();
  fs.cpSync('docs/examples/submissions/ceremony', at('class/a'), { recursive: true });
  write('class/a/aaa.ts', '// a helper');
  write('class/a/a.spec.ts', '// a spec');
  write('class/a/dist/main.js', '// built');
  write('class/b/main.rb', `=begin\n${MARKUP}\n=end\nputs 1`);
  write('class/b/huge.rb', '# more\n'.repeat(100_000));
  write('class/b/binary.rb', Buffer.from([1, 0, 0, 2, 0, 0, 3]));
  write('class/b/page.html', MARKUP);
  write(`class/c ${MARKUP}/notes.rb`, '# nothing');
  hanabi('mark', at('class'), '--out', at('fresh'));
});

beforeEach(async () => {
  fs.rmSync(at('marks'), { recursive: true, force: true });
  fs.cpSync(at('fresh'), at('marks'), { recursive: true });
  desk = await startDesk(at('marks'));
  context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  context.setDefaultTimeout(15_000);
  context.on('weberror', (error) => surprises.push(error.error().message));
  page = await open('a');
});

afterEach(async () => {
  await context.close();
  await desk.kill();
  assert.deepEqual(surprises.splice(0), []);
});

after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

async function open(student) {
  const tab = await context.newPage();
  await tab.goto(`${desk.address}student?student=${encodeURIComponent(student)}`);
  return tab;
}

async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const sees = (selector, text, tab = page) =>
  tab.locator(selector).filter({ hasText: text }).first().waitFor();
const saved = (tab) => sees('#saved', /^Saved$/, tab);
const rowOf = (student) =>
  read('design.csv')
    .split('\r\n')
    .find((row) => row.startsWith(`${student},`))
    .replace(/,x[\w-]+$/, '');

async function comment(text, tab = page) {
  await tab.keyboard.press('c');
  await tab.keyboard.type(text);
  await tab.keyboard.press('Escape');
}

function handInAgain() {
  write('late/a/main.rb', '# new work');
  hanabi('mark', at('late'), '--out', at('marks'), '--update');
}

it('marks a student with the keyboard alone, and goes on to the next', async () => {
  await press(...'12010210', 'e', 'a', 'ArrowDown', 'r');
  await page.keyboard.type('=Say why.');
  await press('Enter');
  await comment('Good; -ish');
  await press('s', 'Tab');
  await page.keyboard.type('-10');
  await press('Tab');
  await page.keyboard.type('late');
  await press('Escape');
  await sees('#final', '65');
  await press('l');
  await page.waitForSelector('#letter');
  const letter = await page.innerText('#letter');
  assert.match(letter, /Reason: late.*Good; -ish.*main.ts, line \d+:\n {4}\S.*\n=Say why/s);
  assert.equal(rowOf('a'), `a,,1,2,0,1,0,2,1,0,,"Good;' -ish",-10,late`);
  assert.match(read('remarks.csv'), /,'=Say why/);
  hanabi('return', at('marks'));
  assert.equal(read('letters/a.txt'), letter);

  await press('n');
  await sees('h1', /^b/);
  await press('r');
  await page.keyboard.type('say');
  await press('ArrowDown');
  await sees('#phrases', 'Say why');
  await press('Enter', 'Enter');
  await page.waitForSelector('#source:focus');
  assert.equal(await page.inputValue('.remark textarea'), '=Say why.');
  await press('b');
  await sees('h1', '1 of 3 done');
  assert.deepEqual(await page.locator('.attention').allInnerTexts(), [
    '',
    'not marked',
    'not marked',
  ]);
});

it('keeps a finding from the student until it is added, and takes an emptied remark away', async () => {
  const letter = async () => (await fetch(`${desk.address}letter?student=a`)).text();
  assert.doesNotMatch(await letter(), /About your code/);
  await page.click('#evidence button');
  await saved();
  assert.match(await letter(), /About your code/);
  await page.fill('.remark textarea', '');
  await press('Escape', 'l');
  await page.waitForSelector('#letter');
  assert.doesNotMatch(await letter(), /About your code/);
});

it('has the program first, the specs last and built files away, and all else in view', async () => {
  assert.deepEqual(await page.locator('h2').allInnerTexts(), [
    'main.ts',
    'aaa.ts',
    'a.spec.ts spec',
  ]);
  await press('f');
  assert.equal(await page.getAttribute('.line.current', 'id'), 'aaa.ts:1');
  await sees('[id="aaa.ts:1"] .hljs-comment', 'a helper');
  await press('d');
  await page.click('#diagram a:has-text("ScriptedPlayer")');
  assert.match(await page.innerText('.line.current'), /class ScriptedPlayer/);
  for (const part of ['html', 'aside']) {
    assert.ok(
      await page.locator(part).evaluate((one) => one.scrollHeight <= one.clientHeight),
      part,
    );
  }
  assert.deepEqual(await faintTextsOn(page), []);
});

it('shows names and source as text, and only names what is huge or not text', async () => {
  page = await open('b');
  assert.equal(await page.innerText('[id="main.rb:2"] .hljs-comment'), MARKUP);
  await page.click('summary');
  assert.match(await page.innerText('details'), /binary.rb: not text\nhuge.rb: too large/);
  await page.click('details a');
  assert.equal(await page.innerText('[id="page.html:1"] code'), MARKUP);
  await press('n');
  await sees('h1', MARKUP);
  await press('b');
  await sees('td', MARKUP);
  assert.equal(await page.locator('img').count(), 0);
});

it('loses nothing at a reload in the middle of a word', async () => {
  await press('2', 'c');
  await page.keyboard.type('Half a wor');
  await page.reload();
  await saved();
  assert.equal(await page.inputValue('[name=comment]'), 'Half a wor');
  assert.match(rowOf('a'), /^a,,2,.*Half a wor/);
});

it("shows Excel's edits, and keeps them", async () => {
  write('marks/design.csv', read('design.csv').replace('\na,,,,', '\na,,,2,'));
  await press('1');
  await page.waitForSelector('[data-field=Polymorphism][data-value="2"][aria-pressed=true]');
  await page.fill('[name=adjustment]', '-5');
  await sees('#summary', 'needs a reason');
  assert.equal(rowOf('a'), 'a,,1,2,,,,,,,,,-5,');
});

it('gives each key to the student it was meant for, however slowly the next page comes', async () => {
  await page.route('**/next*', (route) => setTimeout(() => route.continue(), 500));
  await page.keyboard.type('222222221n11111111cNot 0');
  await press('Escape', 's');
  await page.keyboard.type('50');
  await press('Escape', 'n', '0');
  await sees('#summary', /Results none · Design 0/);
  await page.waitForSelector('[aria-pressed=true][data-value="0"]');
  await saved();
  assert.equal(rowOf('a'), 'a,,2,2,2,2,2,2,2,2,,,,');
  assert.equal(rowOf('b'), 'b,,1,1,1,1,1,1,1,1,50,Not 0,,');
});

/** From now on, the desk answers slowly. */
const slowDown = () =>
  context.route('**/*', (route) => setTimeout(() => route.continue().catch(() => undefined), 300));

it("gives nobody the next student's keys while the desk is stopped", async () => {
  await press('2');
  await saved();
  await desk.kill();
  await press('n');
  await sees('dialog', 'the desk does not answer');
  await page.keyboard.type('11cComment');
  await press('Escape', 's', 'Tab', ...'-20', 'Enter', 'Space');
  await page.click('dialog button');
  await page.waitForSelector('dialog', { state: 'detached' });
  await press('0');
  assert.deepEqual(await page.locator('[aria-pressed=true]').allInnerTexts(), ['2', '0']);
  assert.equal(await page.inputValue('[name=adjustment]'), '');
});

it('gives the waiting keys to the next student when the desk answers again', async () => {
  await page.route('**/next*', (route) => route.abort(), { times: 1 });
  await press(
    'n',
    ...'1cab',
    'ArrowLeft',
    'x',
    'Escape',
    's',
    'Tab',
    ...'-20',
    'Tab',
    'L',
    'Escape',
  );
  await sees('h1', /^b/);
  await saved();
  assert.equal(rowOf('b'), 'b,,1,,,,,,,,,axb,-20,L');
});

it('keeps the keys that follow Tab and Enter in the list, even before the list has come', async () => {
  await slowDown();
  await press('b', 'Tab', 'Enter', ...'00000022');
  await sees('#summary', 'Design 4');
  await press('b');
  await page.locator('td a').nth(1).focus();
  await press('Enter', ...'00000012');
  await sees('#summary', 'Design 3');
  assert.equal(rowOf('b'), 'b,,0,0,0,0,0,0,1,2,,,,');
});

it('edits with the keys that have waited as the browser would', async () => {
  await slowDown();
  await press('n', ...'cOld', 'Control+a', ...'New', 'Escape', ...'s80', 'Shift+Home', ...'55');
  await press('Tab', ...'-20', 'Control+Backspace', '5', 'Tab', 'L', 'Escape');
  await sees('h1', /^b/);
  await saved();
  assert.equal(rowOf('b'), 'b,,,,,,,,,,55,New,-5,L');
});

it('gives each U and I to its own dispute', async () => {
  const table = (points) =>
    read('design.csv').replace('\na,,,,,,,,,,', `\na,,${`${points},`.repeat(8)}`);
  write('first.csv', table(0));
  write('second.csv', table(2));
  hanabi('merge', at('marks'), at('first.csv'), at('second.csv'));
  await page.reload();
  await slowDown();
  await press(...'uiuiuiui');
  await sees('#final', /\d/);
  assert.equal(rowOf('a'), 'a,,0,2,0,2,0,2,0,2,,,,');
});

it('gives each K to its own remark', async () => {
  await press('r', 'A', 'Enter', 'ArrowDown', 'r', 'B', 'Enter');
  await saved();
  handInAgain();
  await page.reload();
  await slowDown();
  await press('k', 'k', 'l');
  assert.match(await page.innerText('#letter'), /\nA\n.*\nB\n/s);
});

it('takes the remark that is offered, though the offer is slow', async () => {
  await press('r');
  await page.keyboard.type('Hide this field.');
  await press('Enter');
  await slowDown();
  await press('n', 'r', ...'Hide', 'ArrowDown', 'Enter', 'Enter', 'l');
  await sees('h1', 'The letter to b');
  assert.match(await page.innerText('#letter'), /\nHide this field.\n/);
});

it('selects the old score at S, and opens a group on its line', async () => {
  await press(...'22202222', 's', ...'50', 'Escape', 's', ...'70', 'Escape', 'b');
  await page.click('[aria-label^="Encapsulation: 0"]');
  await press('n', '1');
  await sees('#summary', 'Results 70 · Design 24');
});

it('says that a line of the scheme was renamed, and saves again after a reload', async () => {
  write('marks/scheme.json', read('scheme.json').replace('Players and board', 'Players'));
  await press('2');
  await sees('#saved', 'Reload the page');
  await page.reload();
  await press('1');
  await saved();
  await sees('#summary', 'Design 2');
});

it('clears points with Backspace', async () => {
  await press('2', '2', '2', 'Backspace', 'ArrowLeft', 'ArrowLeft', 'Backspace');
  await sees('#summary', 'Design 6');
  assert.match(rowOf('a'), /^a,,,2,,/);
});

it("grows a remark's box with its text, and scrolls the letter by keyboard", async () => {
  await press('r');
  const heights = () =>
    page.locator('.remark textarea').evaluate((box) => [box.clientHeight, box.scrollHeight]);
  const [low] = await heights();
  await page.keyboard.insertText('A long remark. '.repeat(300));
  const [high, needed] = await heights();
  assert.ok(high > 10 * low && high >= needed);
  await press('Escape', 'l');
  await page.waitForSelector('#letter');
  await press('PageDown');
  await page.waitForFunction((main) => main.scrollTop > 0, await page.$('main'));
});

it('saves a whole comment while a second tab shows the class', async () => {
  const second = await context.newPage();
  await second.goto(desk.address);
  await page.bringToFront();
  const text = 'A comment that takes a while to type, so that the other tab sends parts of it.';
  await press('2', 'c');
  await page.keyboard.type(text, { delay: 70 });
  await saved();
  assert.equal(rowOf('a'), `a,,2,,,,,,,,,"${text}",,`);
  await sees('td', '4 of 26', second);
});

it("keeps both texts if a second tab types over the first's", async () => {
  const second = await open('a');
  await second.route('**/standing*', (route) => route.abort());
  await page.bringToFront();
  await comment('first');
  await saved();
  await comment('second', second);
  await sees('#summary', /first \(U\).*second \(I\)/);
  await page.bringToFront();
  await press('i');
  await page.locator('#summary .notice').waitFor({ state: 'detached' });
  assert.match(rowOf('a'), /,second,/);
});

it('says so while the record cannot be written, and saves a long text when it can', async () => {
  // Only Windows locks a file. A folder in the way of the draft fails the same write.
  const obstacles = fs
    .readdirSync(at('marks/records'))
    .map((name) => at(`marks/records/${name}.${desk.pid}.tmp`));
  for (const obstacle of obstacles) fs.mkdirSync(obstacle);
  await press('2', 'c');
  for (let word = 0; word < 100; word++) await page.keyboard.insertText('русский');
  await sees('#saved', /Not saved: cannot write/);
  await page.reload();
  assert.equal(await page.inputValue('[name=comment]'), 'русский'.repeat(100));
  for (const obstacle of obstacles) fs.rmdirSync(obstacle);
  await saved();
  assert.match(rowOf('a'), /^a,,2,.*,(русский){100},/);
});

it('says so when the server is killed, and saves when it is back', async () => {
  await desk.kill();
  await press('2');
  await comment('offline');
  await sees('#saved', 'the desk does not answer');
  await page.close();
  desk = await startDesk(at('marks'));
  page = await context.newPage();
  await page.goto(desk.address);
  await saved();
  await sees('td', '4 of 26');
  assert.match(rowOf('a'), /,offline,/);
});

it('ties points to the work on the screen, though new work comes meanwhile', async () => {
  await press(...'2222222');
  await sees('#summary', 'Design 24');
  handInAgain();
  await sees('#summary', 'Reload the page');
  await press('1');
  await page.fill('[name=score]', '50');
  await sees('#summary', 'Results 50 · Design 25');
  assert.match(
    hanabi('return', at('marks')).stdout,
    /^a has no grade: the points were given for earlier work/,
  );
  await page.reload();
  await press('y');
  await sees('#final', '73');
  assert.doesNotMatch(hanabi('return', at('marks')).stdout, /^a has no grade/);
});

it('opens a folder from release 1.2, and says how to get the source', async () => {
  await page.close();
  fs.rmSync(at('marks'), { recursive: true });
  for (const [name, text] of Object.entries(require('../support/marks-folder-2.json')))
    write(`marks/${name}`, text);
  page = await open('/7');
  await sees('#source', '--update');
  await press('2');
  await sees('#final', '79');
  assert.equal(await page.inputValue('textarea'), 'Typed before');
});

it('refuses a request without the key, with another host, or from another origin', async () => {
  const { port, pathname } = new URL(desk.address);
  const statusOf = (path, headers = {}) =>
    new Promise((resolve) => {
      const body = 'student=a&field=Tests&value=2&was=&step=1';
      const method = path.endsWith('change') ? 'POST' : 'GET';
      http
        .request({ host: '127.0.0.1', port, path, headers, method }, (reply) =>
          resolve(reply.resume().statusCode),
        )
        .end(method === 'POST' ? body : '');
    });
  const untouched = read('design.csv');
  for (const page of ['', 'change']) {
    assert.equal(await statusOf(`/${page}`), 403);
    assert.equal(await statusOf(`/${'0'.repeat(36)}/${page}`), 403);
    assert.equal(await statusOf(pathname + page, { host: `school.example:${port}` }), 403);
    assert.equal(await statusOf(pathname + page, { origin: 'http://school.example' }), 403);
    assert.equal(await statusOf(pathname + page, { 'sec-fetch-site': 'cross-site' }), 403);
  }
  for (const file of ['marks.csv', '../marks.csv', 'work/b/page.html'])
    assert.equal(await statusOf(pathname + file), 404);
  assert.equal(read('design.csv'), untouched);
  assert.equal(await statusOf(`${pathname}change`), 200);
  await assert.rejects(fetch(desk.address.replace('127.0.0.1', '127.0.0.2')));
});

it('serves nothing from outside the folder, and follows no link', async () => {
  write('outside/main.ts', 'SECRET');
  const answer = async (address) => (await fetch(desk.address + address)).text();
  assert.doesNotMatch(await answer('student?student=a&file=../../../outside/main.ts'), /SECRET/);
  for (const link of ['feedback/a.txt', 'work/a/main.ts']) {
    fs.rmSync(at(`marks/${link}`));
    fs.symlinkSync(at('outside/main.ts'), at(`marks/${link}`));
  }
  assert.doesNotMatch(await answer('letter?student=a'), /SECRET/);
  assert.match(await answer('student?student=a'), /main.ts: missing, or a link/);
  fs.rmSync(at('marks/work/a'), { recursive: true });
  fs.symlinkSync(at('outside'), at('marks/work/a'));
  assert.doesNotMatch(await answer('student?student=a'), /SECRET/);
});
