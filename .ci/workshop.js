// Follows the workshop in a kit, as a student would: node workshop.js KIT
const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');

process.chdir(process.argv[2]);
const blocks = ['workshop.md', 'workshop-2.md']
  .map((file) => fs.readFileSync(file, 'utf8'))
  .join('')
  .matchAll(/^```([\w ]+)\n(.*?)\n```$/gms);
const squeezed = (text) => text.replace(/ +/g, ' ').replace(/^ /gm, '');
let screen = '';

function run(commands, shouldPass) {
  screen = '';
  for (const command of commands) {
    const env = { ...process.env, FORCE_COLOR: '0' };
    const { stdout, stderr, status } = spawnSync(command, { shell: true, encoding: 'utf8', env });
    screen += squeezed(stdout + stderr);
    assert.equal(status === 0, shouldPass, `${command} ended with ${status}:\n${screen}`);
    console.log(`${shouldPass ? 'passes' : 'fails '}  ${command}`);
  }
}

function replace(file, old, fresh) {
  const text = fs.readFileSync(file, 'utf8');
  assert.ok(text.includes(old), `${file} lacks ${old}`);
  fs.writeFileSync(
    file,
    text.replace(old, () => fresh),
  );
}

for (const [, kind, body] of blocks) {
  const lines = body.split('\n');
  const file = lines[0].slice('// '.length);
  const steps = {
    'ts write': () => fs.writeFileSync(file, `${body}\n`),
    'ts add': () => fs.appendFileSync(file, `\n${body}\n`),
    'ts above': () => replace(file, lines[1], `${lines[2]}\n${lines[1]}`),
    'ts replace': () => replace(file, lines[1], lines[2]),
    'sh fails': () => run(lines, false),
    'sh passes': () => run(lines, true),
    shows: () =>
      lines.forEach((line) =>
        assert.ok(screen.includes(squeezed(line)), `No "${line}" in:\n${screen}`),
      ),
  };
  steps[kind]();
}
