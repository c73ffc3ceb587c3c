const { spawn } = require('node:child_process');
const { once } = require('node:events');

/** Starts `hanabi desk`, and waits for its address. */
async function startDesk(marks, root = '.') {
  const server = spawn(process.execPath, [`${root}/dist/cli/main.js`, 'desk', marks], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [printed] = await once(server.stdout, 'data');
  const ended = once(server, 'exit');
  return {
    address: String(printed).split('\n')[0],
    pid: server.pid,
    async kill() {
      server.kill('SIGKILL');
      await ended;
    },
  };
}

module.exports = { startDesk };
