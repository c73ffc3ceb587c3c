const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { text } = require('node:stream/consumers');
const { setTimeout: sleep } = require('node:timers/promises');

/** Runs a Node program and reads all its output, after a pause if it is to have a slow reader. */
async function measure(args, { readAfterSeconds = 0, expectedStatus = 0, input = '' } = {}) {
  const started = performance.now();
  const child = spawn(process.execPath, ['--require', `${__dirname}/report-memory.js`, ...args], {
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  child.stdin.end(input);
  const ended = Promise.all([once(child, 'close'), text(child.stderr), text(child.stdio[3])]);
  await sleep(1000 * readAfterSeconds);
  child.stdout.resume();
  const [[status], errors, kilobytes] = await ended;
  if (status !== expectedStatus)
    throw new Error(`${args.join(' ')} ended with ${status}: ${errors}`);
  return { seconds: (performance.now() - started) / 1000, megabytes: Number(kilobytes) / 1000 };
}

/** The median time and the highest memory of five runs each, taken in turn to even out noise. */
async function compare(...programs) {
  const runs = programs.map(() => []);
  for (let round = 0; round < 5; round++) {
    for (const [index, args] of programs.entries()) runs[index].push(await measure(args));
  }
  return runs.map((five) => ({
    seconds: five.map((run) => run.seconds).sort((a, b) => a - b)[2],
    megabytes: Math.max(...five.map((run) => run.megabytes)),
  }));
}

module.exports = { compare, measure };
