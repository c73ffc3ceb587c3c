import { scratchFiles } from '../support/files';
import { MAIN, node } from '../support/processes';

const file = scratchFiles();

describe('hanabi run', () => {
  it('gives the program its input, shows its output among its calls, and keeps its status', () => {
    file('echo.ts', 'export class Echo { say(text: string) { console.log(text); } }');
    const main = file(
      'main.ts',
      `import { text } from 'node:stream/consumers';
      import { createRequire } from 'node:module';
      import { Echo } from './echo.js';
const require = createRequire(import.meta.url);
      new Echo().say(await text(process.stdin));
      process.exit(require('node:os') ? 3 : 0);`,
    );
    expect(node([MAIN, 'run', '--calls', main], 'hi')).toEqual({
      stdout: expect.stringMatching(/^ {2}Echo.say +its own method\n {4}\| hi\n$/),
      stderr: '',
      status: 3,
    });
  });

  it('runs nothing after a type error, and gives a hint', () => {
    expect(node([MAIN, 'run', file('bad.ts', 'console.log(1);\nconst n: int = 1;')])).toEqual({
      stdout: '',
      stderr: expect.stringMatching(/bad.ts:2\n.*Hint: `int` is Python/s),
      status: 1,
    });
  });

  it('names the line that throws', () => {
    const main = file('throws.js', 'if (require.main === module)\n  setTimeout(() => null.x);');
    expect(node([MAIN, 'run', main])).toMatchObject({
      stderr: expect.stringContaining('throws.js:2: '),
      status: 1,
    });
  });

  it('refuses another language', () => {
    expect(node([MAIN, 'run', 'main.py'])).toMatchObject({
      stderr: expect.stringContaining('.ts or .js'),
      status: 2,
    });
  });
});
