const { existsSync } = require('node:fs');
const path = require('node:path');
const { chromium } = require('playwright-core');

/** Starts the browser that CHROMIUM names, or the chromium on the path. */
function launch() {
  const onPath = process.env.PATH.split(path.delimiter).map((folder) =>
    path.join(folder, 'chromium'),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('Install chromium, or set CHROMIUM to its path.');
  return chromium.launch({ executablePath });
}

module.exports = { launch };
