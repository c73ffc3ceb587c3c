// Makes the README's picture of `hanabi show`.
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { launch } = require('./chromium');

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
  await page.goto(`${pathToFileURL(file)}#turn=5&step=3`);
  await page.screenshot({ path: 'docs/show.png' });
  await browser.close();
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hanabi-'));
main(folder).finally(() => fs.rmSync(folder, { recursive: true }));
