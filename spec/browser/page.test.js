// Tests the page of `hanabi show` in a real browser: npm run test:page
const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { after, afterEach, before, it } = require('node:test');
const { pathToFileURL } = require('node:url');
const { launch } = require('./chromium');
const { faintTextsOn } = require('./contrast');
const { faultsOfEveryStepOn } = require('./legibility');

const GAME = 'docs/examples/first-game.in';
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hanabi-'));
const LONG_GAME = 'docs/cases/level-1/18-the-25th-card-ends-the-game.in';
const START = fs.readFileSync(GAME, 'utf8').split('\n')[0];
const surprises = [];
let browser, page, stdout;

before(async () => (browser = await launch()));
afterEach(() => assert.deepEqual(surprises.splice(0), []));
after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

async function open(address = '', args = [GAME], viewport = { width: 1280, height: 720 }) {
  const file = path.join(folder, 'page.html');
  const command =
    args[0] === 'run' ? ['run', '--page', file, args[1]] : ['show', ...args, '--out', file];
  fs.rmSync(file, { force: true });
  const env = { ...process.env, FORCE_COLOR: '1' };
  ({ stdout } = spawnSync(process.execPath, ['dist/cli/main.js', ...command], { env }));
  await page?.close();
  page = await browser.newPage({ viewport });
  page.on('pageerror', (error) => surprises.push(error.message));
  page.on('request', (request) => request.isNavigationRequest() || surprises.push(request.url()));
  await page.goto(pathToFileURL(file) + address);
}

function write(name, text) {
  fs.writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

/** Whether an element can be seen whole: in the window, and in every box around it. */
function isInView(selector) {
  return page
    .locator(selector)
    .first()
    .evaluate((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const corners = [
        [left + 4, top + 4],
        [right - 4, bottom - 4],
      ];
      return corners.every(([x, y]) =>
        element.contains(element.ownerDocument.elementFromPoint(x, y)),
      );
    });
}

const textOf = (selector) => page.locator(selector).innerText();
const textsOf = (selector) => page.locator(selector).allInnerTexts();
async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

it('steps by call, and lights the way up to the method that runs', async () => {
  await open();
  await press('ArrowRight', 'ArrowRight', 'ArrowRight');
  assert.match(await textOf('#calls .current'), /TellRank.execute.*inherited from Tell/s);
  assert.deepEqual(await textsOf('.on-way'), ['Tell', 'TellRank']);
  assert.match(await textOf('#source'), /return board.tell\(seat, this\);/);
  await page.click('#previous');
  assert.equal(await textOf('.runs'), 'ScriptedPlayer');
  await press('o');
  assert.match(await textOf('.object.active'), /^ScriptedPlayer 1\s+this.*'Player 1'/s);
});

it('steps by move, up to the result and back', async () => {
  await open();
  await press(...Array(9).fill('ArrowDown'));
  assert.match(await textOf('#caption'), /Turn: 7, cards: 3, with risk: 1/);
  assert.equal(await page.isDisabled('#next'), true);
  await page.click('#previous-far');
  assert.match(await textOf('#caption'), /Y1 is played. It was risky/);
});

it('strikes out what a hint ruled out, names the hint, and keeps both with the card', async () => {
  await open('#turn=4&step=99');
  const card = page.locator('.hand').last().locator('.slot').first();
  assert.match(await card.locator('.card').innerText(), /R4/);
  assert.deepEqual(await card.locator('s').allInnerTexts(), ['G', 'B', 'W', 'Y', '1']);
  await card.click();
  assert.match(await textOf('.mover .hints'), /^Hints for R4:\sturn 3 color Red\sturn 1 not 1$/);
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
  assert.match(await textOf('#caption'), /^Safe or risky\? Or does the play fail\?/);
  assert.match(await textOf('.table'), /risky: 0/);
  await press('ArrowRight');
  assert.match(await textOf('.table'), /risky: 1/);
});

for (const [address, choice, verdict] of [
  ['#turn=1&step=3', 'Tell', /^Right.*The method of Tell runs/],
  ['#turn=1&step=3', 'TellRank', /^Not right: you chose "TellRank"/],
  ['#turn=2&step=99', 'Safe', /^Right/],
  ['#turn=6&step=99', 'Safe', /^Not right.*It was risky/],
  ['#turn=6&step=99', 'Risky', /^Right/],
]) {
  it(`takes the vote ${choice} at ${address}`, async () => {
    await open(`${address}&ask=open`);
    if (choice === 'Tell')
      assert.match(await textOf('#classes'), /Tell\s*has execute\s+TellColor\s+TellRank/);
    await page.getByRole('button', { name: choice, exact: true }).press('Enter');
    assert.match(await textOf('#caption'), verdict);
  });
}

it('keeps the played card in its place, with its knowledge, while the reason is read', async () => {
  await open('#turn=6&step=99&ask=open');
  const asked = await textsOf('.marked .known b');
  await press('ArrowRight');
  assert.match(await textOf('#caption'), /might have been B1/);
  assert.match(await textOf('.marked .card'), /Y1/);
  assert.deepEqual(await textsOf('.marked .known b'), asked);
  assert.deepEqual(asked, ['G', 'B', 'W', 'Y', '1']);
});

it('gives away no answer that it has not asked for', async () => {
  await open('#turn=1&step=2&ask=open', [GAME, '--player', 'narrating']);
  await press('ArrowRight');
  assert.doesNotMatch(await textOf('#calls'), /ScriptedPlayer/);
  assert.doesNotMatch(await textOf('#classes'), /overridden/);
  await press(...Array(8).fill('ArrowRight'));
  assert.match(await textOf('#caption'), /In NarratingPlayer, super.move.*Whose method runs/);
  assert.doesNotMatch(await textOf('#calls'), /ScriptedPlayer/);
  await press('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown');
  assert.doesNotMatch(await textOf('#calls'), /ScriptedPlayer|inherited|implements/);
  await press('ArrowUp');
  assert.match(await textOf('#caption'), /^Safe or risky/);
});

it('goes anywhere with the slider, Home and End, and a held key never stalls', async () => {
  await open('', [LONG_GAME]);
  await page.fill('#slider', '70');
  assert.equal(await textOf('#turn'), 'Turn 70 of 77');
  await press('End');
  assert.equal(await textOf('#turn'), 'Turn 77 of 77');
  await press('Home');
  await page.evaluate(
    `for (let n = 0; n < 2000; n++) dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }))`,
  );
  assert.equal(await textOf('#turn'), 'Turn 77 of 77');
});

it('takes ask=off, the A key of a Russian layout, and keeps the focus on a spent button', async () => {
  await open('#turn=7&step=1&ask=off');
  assert.equal(await page.getAttribute('#ask', 'aria-checked'), 'false');
  await page.click('#next-far');
  assert.equal(await page.evaluate('document.activeElement.id'), 'next-far');
  await page.evaluate(`dispatchEvent(new KeyboardEvent('keydown', { key: 'ф', code: 'KeyA' }))`);
  assert.equal(await page.getAttribute('#ask', 'aria-checked'), 'true');
});

for (const [moves, reason] of [
  ['', /has no moves/],
  ['Drop card 0', /no more moves.*unfinished/],
  ['Drop card 0\nPlay card 9', /bad input, on line 3: expected a position/],
]) {
  it(`says why a game stops after ${JSON.stringify(moves)}`, async () => {
    await open('#turn=99', [write('short.in', `${START}\n${moves}`)]);
    assert.match(await textOf('#caption'), reason);
  });
}

it('fits long names, opens each method at its top, and draws a held player', async () => {
  const name = 'VeryCarefulPlayerThatCountsAllItsRiskyMoves';
  const player = write(
    'long.js',
    `const { ScriptedPlayer } = require('hanabi-oop');
    class Inner${name} extends ScriptedPlayer { move(cmd) {${'\n'.repeat(60)} return super.move(cmd); } }
    module.exports = class ${name} extends Inner${name} {
      move(cmd) {${'\n'.repeat(60)} return new Inner${name}(this.name, this.board, this.seat).move(cmd); }
    };`,
  );
  await open('#turn=1&step=2', [GAME, '--player', player], { width: 1024, height: 768 });
  await page.evaluate('document.getElementById("source").scrollTop = 9999');
  await press('ArrowRight');
  assert.equal(await page.evaluate('document.getElementById("source").scrollTop'), 0);
  assert.equal(await isInView('.runs'), true);
  await press('o');
  assert.match(await textOf('.object.active'), /^InnerVery\w+ 1/);
  const wide = await page
    .locator('html, section, #calls, #classes')
    .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).length);
  assert.equal(wide, 0);
});

it("shows any program's output in the place of the game, as it is printed", async () => {
  const program = write(
    'zoo.ts',
    `class Animal { speak() { console.log('<b>' + this.sound()); } sound() { return '...'; } }
    class Dog extends Animal { override sound() { return 'Woof'; } }
    new Dog().speak();`,
  );
  await open('#ask=open', ['run', program]);
  await press('ArrowDown', 'ArrowRight', 'ArrowDown');
  assert.match(await textOf('#caption'), /sound\(\) is called on an object of class Dog. Whose/);
  assert.equal(await textOf('.output'), '');
  await press('End');
  assert.equal((await textOf('.output')).trim(), '<b>Woof');
});

it('has no escape codes in the output, though the terminal has colors', async () => {
  await open('#turn=99&step=99', [
    'run',
    write('colors.js', 'new (class A { go() { console.log(120); } })().go();'),
  ]);
  assert.equal(await textOf('.output'), '120\n');
  assert.ok(stdout.includes('\x1b[33m120'));
});

it('has a line of stderr in its place, a call that throws, and an error under Error', async () => {
  const program = `class Jammed extends Error {}
    class Printer { print() { throw new Jammed(); } }
    console.log('before');
    try { new Printer().print(); } catch { console.error('jammed'); }
    console.log('after');`;
  await open('', ['run', write('caught.js', program)]);
  await press('ArrowDown');
  assert.match(await textOf('#caption'), /runs, and throws Jammed/);
  assert.match(await textOf('.family'), /^Error\s+Jammed/);
  await press('End');
  assert.equal(await textOf('.output'), 'before\njammed\nafter\n');
});

it('lists the hints of a card that is reached with the keyboard, with "not" if it was left out', async () => {
  await open('#turn=3&step=99');
  await page.locator('.hand').last().locator('.slot').nth(1).focus();
  await press('Tab', 'Enter');
  assert.match(
    await textOf('.hand >> nth=1 >> .hints'),
    /^Hints for W2:\sturn 3 not Red\sturn 1 not 1$/,
  );
});

it('stays at the address that Back leads to', async () => {
  await open('#turn=1');
  await page.evaluate('location.hash = "#turn=3"');
  await page.waitForSelector('#turn:has-text("Turn 3")');
  await press('ArrowRight');
  await page.goBack();
  await page.waitForTimeout(1500);
  assert.match(page.url(), /#turn=1$/);
});

it('looks the same before a play that fails and one that does not', async () => {
  const screens = [];
  for (const cards of ['R1 G1', 'G2 G1']) {
    const game = `Start new game with deck ${cards}${' B3'.repeat(20)}\nPlay card 0\nDrop card 0`;
    await open('#ask=open&objects', [write('play.in', game)]);
    let screen = '';
    while (!screen.includes('Safe or risky')) {
      await press('ArrowRight');
      screen += (await page.textContent('#boxes')).replace(/[RG][12]/g, '');
      screen += `${await textOf('header')}${await textOf('#caption')}${await textOf('#calls')}${await page.isDisabled('#last')}`;
    }
    screens.push(screen);
  }
  assert.equal(screens[0], screens[1]);
  assert.doesNotMatch(screens[0], /Table.put/);
});

it('scrolls a long method that has the focus, and takes no step', async () => {
  await open('#turn=1&step=1', [
    'run',
    write('tall.js', `new (class A { go() {${'\n// more'.repeat(90)}\n} })().go();`),
  ]);
  await page.focus('#source');
  await press('ArrowDown', 'PageDown');
  await page.waitForTimeout(500);
  assert.ok(await page.locator('#source').evaluate(({ scrollTop }) => scrollTop > 100));
  assert.match(page.url(), /#turn=1&step=1$/);
});

for (const address of [
  '#turn=6&step=2',
  '#turn=6&step=6&objects',
  '#turn=6&step=99',
  '#turn=7&step=99',
]) {
  it(`has a contrast of 4.5 to 1 in all its text at ${address}`, async () => {
    await open(address);
    assert.deepEqual(await faintTextsOn(page), []);
  });
}

const JAR = `class Jar { #sweets = 9; take(count) { return (this.#sweets -= count); } get noisy() { console.log('a getter ran'); } }
class Child { constructor(name, jar) { this.name = name; this.jar = jar; } }
class Greedy extends Child { #meals = []; eat() { this.#meals.push(3); return this.jar.take(3); } }
const jar = new Jar();
const children = [new Greedy('a', jar), new Greedy('b', jar), new Greedy('c', new Jar())];
for (const child of children) child.eat();`;
const boxOf = async (label) => (await textOf(`[data-label="${label}"]`)).replace(/\s+/g, ' ');

it('draws each object with its fields under their classes, and two arrows to a shared one', async () => {
  await open('', ['run', write('jar.js', JAR)]);
  await press(...Array(7).fill('ArrowDown'));
  assert.equal(await boxOf('Greedy 2'), "Greedy 2 Child name 'b' jar Jar 1 Greedy #meals [3]");
  assert.equal(await boxOf('Jar 1'), 'Jar 1 this #sweets 6');
  assert.equal(await page.locator('[data-arrow-to="Jar 1"]').count(), 3);
  assert.equal(await boxOf('running'), 'Jar.take count 3');
  await press('ArrowRight', 'ArrowRight');
  assert.match(await textOf('.active .changed'), /^#sweets\s3$/);
  assert.equal(await textOf('#caption'), 'Jar.take returns 3.');
  assert.doesNotMatch(String(stdout), /a getter ran/);
});

it('leads no arrow through a box', async () => {
  await open('#turn=5&step=4&objects');
  const crossed = await page.locator('[data-arrow-to]').evaluateAll((arrows) =>
    arrows.map((arrow) => {
      const middle = arrow.getPointAtLength(arrow.getTotalLength() / 2);
      const { x, y } = middle.matrixTransform(arrow.getScreenCTM());
      return arrow.ownerDocument.elementFromPoint(x, y).closest('.object')?.dataset.label ?? '';
    }),
  );
  assert.deepEqual([...new Set(crossed)], ['']);
});

it('goes to the next line with →, and to the next call with ↓', async () => {
  const program = `class A { #a = 1; }
    class B extends A { #b = 2; constructor() {
      super(); } }
    const made: A = new B();
    console.log('done');`;
  await open('', ['run', write('order.ts', program)]);
  assert.match(await textOf('.next'), /const made/);
  await press('ArrowDown');
  for (const [line, box] of [
    [/constructor/, 'B 1 this not made yet'],
    [/super/, 'B 1 this not made yet'],
    [/#a = 1/, 'B 1 this'],
    [/#b = 2/, 'B 1 this A #a 1'],
    [/super/, 'B 1 this A #a 1 B #b 2'],
  ]) {
    assert.match(await textOf('.next'), line);
    assert.equal(await boxOf('B 1'), box);
    await press('ArrowRight');
  }
  assert.deepEqual([await boxOf('top'), await textOf('.output')], ['order.ts made: A → B 1', '']);
  await press('ArrowUp', 'a');
  assert.match(await textOf('#caption'), /Whose constructor runs/);
});

it('keeps both players of 2-polite.ts in the picture, and folds a hand that is not in use', async () => {
  await open('#turn=1&step=999', ['run', 'docs/lessons/examples/2-polite.ts']);
  assert.deepEqual((await textsOf('.title')).sort(), [
    '2-polite.ts',
    'Board 1',
    'GameController 1',
    'Polite 1',
    'ScriptedPlayer 1',
  ]);
});

it('draws the knowledge that a hint has changed, by its short name', async () => {
  await open('#turn=3&step=99&objects');
  assert.equal(await boxOf('Knowledge 8'), 'Knowledge 8 #candidates R2345');
  assert.ok((await textsOf('.changed')).some((text) => text.endsWith('R2345')));
});

it('shows no result of a careful player before "Safe or risky?" is answered', async () => {
  await open('#ask=open', [GAME, '--player', 'cautious']);
  while (!(await textOf('#caption')).includes('Safe or risky')) await press('ArrowRight');
  assert.match(await textOf('#calls'), /isSafeOn/);
  assert.doesNotMatch(await textOf('#calls'), /→/);
});

it('keeps each box in its place, counts those left out, and opens a folded one', async () => {
  await open('#turn=1&step=1&objects');
  const places = () =>
    page
      .locator('.object')
      .evaluateAll((all) => all.map((box) => [box.dataset.label, box.style.gridArea]));
  let before = new Map(await places());
  for (let step = 0; step < 40; step++) {
    await press('ArrowRight');
    const now = new Map(await places());
    assert.ok(now.size <= 13 && now.has('Board 1'));
    for (const [label, place] of now) assert.equal(before.get(label) ?? place, place, label);
    before = now;
  }
  assert.match(await textOf('#left-out'), /^\d+ more are left out/);
  const label = await page.locator('button.value').first().innerText();
  await page.locator('button.value').first().click();
  assert.ok((await boxOf(label)).startsWith(label));
});

it('is small for a long game, and for cycles, huge lists and many objects', async () => {
  const size = () => fs.statSync(path.join(folder, 'page.html')).size;
  await open('', [LONG_GAME]);
  assert.ok(size() < 2e6);
  const program = `class Link { me = this; constructor(next) { this.next = next; } }
    class Heap { list = Array(1e6).fill(7); map = new Map([['k', new Set([1])]]); keys = { ...Array(1e5).fill(0) }; look() {} }
    const heap = new Heap(); heap.look();
    for (let n = 0, last; n < 1e4; n++) last = new Link(last);`;
  await open('', ['run', write('huge.js', program)]);
  await press('ArrowDown');
  assert.match(
    await boxOf('Heap 1'),
    /list \[(7, ){12}… 1000000 in all\] map Map\(1\) 'k' Set \{1\}/,
  );
  assert.ok(size() < 3e6);
});

it('names the class in which super is written, but not in a heading that would answer a question', async () => {
  const program = `class Bell { ring() {} }
    class SlowBell extends Bell { async later() { await 0; super.ring(); } }
    class DoorBell extends SlowBell {}
    new DoorBell().later();`;
  await open('#ask=open', ['run', write('bell.js', program)]);
  await press('ArrowDown', 'ArrowRight', 'ArrowDown');
  assert.match(await textOf('#caption'), /^In SlowBell, super.ring/);
  assert.doesNotMatch(
    (await textOf('header')) + (await textOf('#boxes')) + (await textOf('#calls')),
    /Bell\.ring/,
  );
});

it('does not take a pattern for a comment', async () => {
  const program =
    'new (class A { go(url) { return /^https?:\\/\\//.test(url) && this; } })().go("");';
  await open('#turn=1&step=1', ['run', write('url.js', program)]);
  assert.deepEqual(await textsOf('#source .hljs-comment'), []);
  assert.equal((await textsOf('#source .hljs-regexp')).length, 1);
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
  assert.equal(await textOf('#title'), '<img src=x>.in, game 1, Odd');
  assert.equal(await page.locator('img').count(), 0);
});

for (const viewport of [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
]) {
  it(`has the hints that matter in view at ${viewport.width} by ${viewport.height}`, async () => {
    await open('#turn=70&step=99', [LONG_GAME], viewport);
    assert.match(await textOf('.mover .hints span >> nth=0'), /^turn 6\d/);
    for (const part of ['.mover .hints', '#caption', '#calls li', '.family'])
      assert.equal(await isInView(part), true, part);
  });
}

const LESSONS = 'docs/lessons/examples';
const WITH_TYPE_ERROR = ['0-types.ts', '2-spy.ts', '3-declared.ts'];
for (const args of [
  [GAME],
  ...fs
    .readdirSync(LESSONS)
    .filter((name) => !WITH_TYPE_ERROR.includes(name))
    .map((name) => ['run', `${LESSONS}/${name}`]),
]) {
  it(`can be read at every step of ${args.at(-1)}, in three sizes of window`, async () => {
    await open('', args);
    for (const [width, height] of [
      [768, 1024],
      [1024, 768],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      for (const key of args[0] === GAME ? ['o', 'o'] : ['Home']) {
        await press(key, 'Home');
        assert.deepEqual(await faultsOfEveryStepOn(page), [], `${width} by ${height}`);
      }
    }
  });
}

it('has larger letters when it is zoomed, and for a projector', async () => {
  const sizeAt = async (width, height, zoom = 1) => {
    await page.setViewportSize({ width: width / zoom, height: height / zoom });
    return zoom * parseFloat(await page.evaluate('getComputedStyle(document.body).fontSize'));
  };
  await open();
  assert.ok((await sizeAt(1920, 1080)) > 1.2 * (await sizeAt(1280, 720)));
  assert.ok((await sizeAt(1920, 1080, 1.5)) > 1.15 * (await sizeAt(1920, 1080)));
});
