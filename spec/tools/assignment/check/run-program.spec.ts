import { once } from 'node:events';
import { createServer } from 'node:net';
import { runProgram } from '../../../../src/tools/assignment/check/run-program';
import { itOnUnix } from '../../../support/processes';

const run = (code, input = '', seconds = 60) =>
  runProgram({ command: process.execPath, args: ['-e', code] }, input, { seconds });

describe('a program', () => {
  it('gets the input, and its arguments untouched by a shell', async () => {
    const code = 'process.stdin.pipe(process.stdout); console.error(process.argv[1])';
    expect(
      await runProgram({ command: process.execPath, args: ['-e', code, '$HOME | *'] }, 'game', {
        seconds: 60,
      }),
    ).toMatchObject({
      stdout: 'game',
      stderr: '$HOME | *\n',
    });
  });

  it('may exit without reading', async () => {
    expect(await run('console.log("done")', 'x'.repeat(1e6))).toMatchObject({
      trouble: undefined,
      stdout: 'done\n',
      stderr: '',
    });
  });

  it('crashes if it ends with another status than 0', async () => {
    expect((await run('process.exit(3)')).trouble).toEqual({
      verdict: 'crash',
      detail: 'it ended with status 3',
    });
  });

  it('times out if it hangs, even if it ignores a polite signal', async () => {
    const { trouble } = await run('process.on("SIGTERM", () => {}); for (;;);', '', 0.3);
    expect(trouble?.verdict).toBe('timeout');
  });

  it('is stopped if it floods its output', async () => {
    const { stdout, trouble } = await run('for (;;) console.log("x".repeat(999))');
    expect(stdout.length).toBe(100_000);
    expect(trouble?.detail).toBe('it flooded its output');
  });

  it('may write any amount to stderr, of which the end is kept', async () => {
    const { stderr, trouble } = await run('process.stderr.write("x".repeat(1e6) + "!")');
    expect(stderr.length).toBe(100_000);
    expect(stderr.at(-1)).toBe('!');
    expect(trouble).toBeUndefined();
  });

  it.each(['utf8', 'utf16le'])('may print %s with a byte-order mark', async (encoding) => {
    expect((await run(`process.stdout.write("\\ufeffTurn", "${encoding}")`)).stdout).toBe('Turn');
  });

  it.each([
    ['PYTHONUTF8', '0', '1'],
    ['FORCE_COLOR', '1', 'undefined'],
  ])('is told to print plain UTF-8: %s=%s becomes %s', async (name, given, seen) => {
    jest.replaceProperty(process, 'env', { ...process.env, [name]: given });
    const { stdout } = await run(`process.stdout.write(String(process.env.${name}))`);
    expect(stdout).toBe(seen);
  });

  it('may be given more time once its time is up', async () => {
    const launch = { command: process.execPath, args: ['-e', ''] };
    const late = await runProgram(launch, '', { seconds: 0.001, overtime: () => 60 });
    expect(late).toMatchObject({ trouble: undefined, usedOvertime: true });
    expect((await run('')).usedOvertime).toBe(false);
  });

  itOnUnix('is ended with the children that it leaves running', async () => {
    // The child holds a connection to this spec, which closes only when the child ends.
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const ended = once(server, 'connection').then(([socket]) => once(socket.resume(), 'close'));
    const child = `net.connect(${Object(server.address()).port}, '127.0.0.1', () => console.log())`;
    const parent = `child_process.spawn(process.execPath, ['-e', "${child}"]).stdout.on('data', () => process.exit())`;

    expect((await run(parent)).trouble).toBeUndefined();
    await ended.finally(() => server.close());
  });

  itOnUnix('gets a verdict even if a child escapes with its output', async () => {
    const { stdout, trouble } = await run(`
      const options = { detached: true, stdio: 'inherit' };
      console.log(String(child_process.spawn(process.execPath, ['-e', 'setTimeout(() => {}, 2e5)'], options).pid));
      process.exit();`);
    process.kill(parseInt(stdout));
    expect(trouble).toBeUndefined();
  });
});
