// Tests the page of `hanabi show` in a real browser: npm run test:page
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { after, afterEach, before, it } = require('node:test');
const { pathToFileURL } = require('node:url');
const { launch } = require('./chromium');

const GAME = 'docs/examples/first-game.in';
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hanabi-'));
const surprises = [];
let browser, page;

before(async () => (browser = await launch()));
afterEach(() => assert.deepEqual(surprises.splice(0), []));
after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

async function open(address = '', args = [GAME], viewport = { width: 1280, height: 720 }) {
  const file = path.join(folder, 'page.html');
  execFileSync(process.execPath, ['dist/cli/main.js', 'show', ...args, '--out', file]);
  page = await browser.newPage({ viewport });
  page.on('pageerror', (error) => surprises.push(error.message));
  page.on('request', (request) => request.isNavigationRequest() || surprises.push(request.url()));
  await page.goto(pathToFileURL(file) + address);
}

const textOf = (selector) => page.locator(selector).innerText();
const textsOf = (selector) => page.locator(selector).allInnerTexts();
async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

it('steps by call, and lights the way up to the method that runs', async () => {
  await open();
  await press('ArrowRight', 'ArrowRight', 'ArrowRight');
  assert.match(await textOf('#calls .current'), /TellRank.execute\s+inherited from Tell/);
  assert.deepEqual(await textsOf('.on-way'), ['Tell', 'TellRank']);
  assert.match(await textOf('#source'), /return board.tell\(seat, this\);/);
  await page.click('#previous-call');
  assert.equal(await textOf('.runs'), 'ScriptedPlayer');
  assert.match(await textOf('.object.active'), /Player 1/);
});

it('steps by move, up to the result and back', async () => {
  await open();
  await press(...Array(9).fill('ArrowDown'));
  assert.match(await textOf('#caption'), /Turn: 7, cards: 3, with risk: 1/);
  assert.equal(await page.isDisabled('#next-call'), true);
  await page.click('#previous-move');
  assert.match(await textOf('#caption'), /Y1 is played. It was risky/);
});

it('strikes out what a hint ruled out, names the hint, and keeps both with the card', async () => {
  await open('#turn=4&step=99');
  const card = page.locator('.hand').last().locator('.slot').first();
  assert.match(await card.locator('.card').innerText(), /R4/);
  assert.deepEqual(await card.locator('s').allInnerTexts(), ['G', 'B', 'W', 'Y', '1']);
  assert.deepEqual(await card.locator('sub').allInnerTexts(), ['3', '3', '3', '3', '1']);
  assert.deepEqual(await textsOf('.hints span'), ['turn 1 rank 1', 'turn 3 color Red']);
});

it('asks whose method runs, and shows nothing of the answer until the next step', async () => {
  await open('#turn=1&step=3');
  await press('a');
  assert.match(await textOf('#caption'), /Whose method runs\?$/);
  assert.deepEqual(await textsOf('.on-way'), ['TellRank']);
  assert.doesNotMatch(await textOf('main'), /inherited|board\.tell/i);
  await press('ArrowRight');
  assert.equal(await textOf('.runs'), 'Tell');
});

it('asks whether a play is safe or risky before it shows the outcome', async () => {
  await open('#turn=5&step=99&ask=answered');
  await press('ArrowDown');
  assert.equal(await textOf('#caption'), 'Safe or risky?');
  assert.match(await textOf('.table'), /risky: 0/);
  await press('ArrowRight');
  assert.match(await textOf('.table'), /risky: 1/);
});

it('comes back to the same step after a reload', async () => {
  await open();
  await press('a', 'ArrowDown', 'ArrowRight', 'ArrowRight');
  const before = await textOf('body');
  await page.reload();
  assert.match(page.url(), /#turn=2&step=2&ask=open$/);
  assert.equal(await textOf('body'), before);
});

it("shows a student's source and file name as text", async () => {
  const markup = `</script><!--<img src=x onerror="document.body.remove()">$&`;
  const [player, game] = ['odd.js', '<img src=x>.in'].map((name) => path.join(folder, name));
  fs.copyFileSync(GAME, game);
  fs.writeFileSync(
    player,
    `module.exports = class Odd extends require('hanabi-oop').ScriptedPlayer {
      move(cmd) { /* ${markup} */ return super.move(cmd); }
    };`,
  );
  await open('#turn=1&step=2', [game, '--player', player]);
  assert.ok((await textOf('#source')).includes(markup));
  assert.equal(await textOf('#title'), '<img src=x>.in, game 1');
  assert.equal(await page.locator('img').count(), 0);
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
]) {
  it(`needs no scrolling at ${viewport.width} by ${viewport.height}`, async () => {
    await open('#turn=6&step=10', [GAME, '--player', 'narrating'], viewport);
    const cut = await page
      .locator('html, #calls, #classes, #source')
      .evaluateAll((all) =>
        all
          .filter(
            (one) =>
              one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1,
          )
          .map((one) => one.id),
      );
    assert.deepEqual(cut, []);
  });
}
