// node mark.js FOLDER COMMAND [ARG...] checks the command in each subfolder, and prints CSV.
const { spawnSync } = require('node:child_process');
const { readdirSync } = require('node:fs');
const path = require('node:path');

const HANABI = path.join(__dirname, '../../dist/cli/main.js');
const [folder, ...command] = process.argv.slice(2);

function marksFor(cwd) {
  const args = [HANABI, 'check', '--json', '--', ...command];
  const { error, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (!stdout) return [0, 0, 0, error ? `cannot run in it: ${error.code}` : stderr.trim()];
  const { levels, firstFailure: failure } = JSON.parse(stdout);
  return [
    ...levels.map(({ passed }) => passed),
    failure ? `${failure.verdict}: ${failure.name}` : '',
  ];
}

/** A spreadsheet takes a cell that begins with =, +, - or @ for a formula. */
function escaped(cell) {
  const text = String(cell).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function printRow(cells) {
  console.log(cells.map(escaped).join(','));
}

if (command.length === 0) {
  console.error('Usage: node mark.js FOLDER COMMAND [ARG...]');
  process.exit(2);
}
const submissions = readdirSync(folder, { withFileTypes: true }).filter((entry) =>
  entry.isDirectory(),
);
printRow(['submission', 'level 1', 'level 2', 'generated', 'first failure']);
for (const name of submissions.map((entry) => entry.name).sort()) {
  printRow([name, ...marksFor(path.join(folder, name))]);
}
