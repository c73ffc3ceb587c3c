// Makes the pictures of `hanabi show`, `hanabi course` and `hanabi desk`.
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { launch } = require('./chromium');
const { startDesk } = require('./desk-process');

async function main(folder) {
  const file = path.join(folder, 'page.html');
  execFileSync(process.execPath, [
    'dist/cli/main.js',
    'show',
    'docs/examples/first-game.in',
    '--out',
    file,
  ]);
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${pathToFileURL(file)}#turn=5&step=4&objects`);
  await page.screenshot({ path: 'docs/show.png' });

  const course = path.join(folder, 'course.html');
  execFileSync(process.execPath, ['dist/cli/main.js', 'course', '--out', course]);
  await page.goto(`${pathToFileURL(course)}#lessons/1-subclasses/one-loop-for-both`);
  await page.locator('[id$="1-loop.ts"] .buttons button').first().click();
  await page.waitForSelector('.open [aria-busy=false]');
  await page.screenshot({ path: 'docs/course.png' });

  execFileSync(process.execPath, [
    'dist/cli/main.js',
    'mark',
    'docs/examples/submissions',
    '--out',
    folder,
  ]);
  const desk = await startDesk(folder);
  await page.goto(`${desk.address}student?student=ceremony`);
  for (const key of '000ea') await page.keyboard.press(key);
  await page.waitForSelector('#saved:text-is("Saved")');
  await page.screenshot({ path: 'docs/teacher/desk.png' });
  await desk.kill();
  await browser.close();
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hanabi-'));
main(folder).finally(() => fs.rmSync(folder, { recursive: true }));
