// `hanabi run` must do what `tsc` and `node` do, whether it records or not.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import ts from 'typescript';
import { filesIn, read, ROOT, scratchFiles } from '../support/files';
import { env, MAIN } from '../support/processes';
import { PROGRAMS } from './beginners-programs';

const file = scratchFiles();
mkdirSync(file('node_modules'));
symlinkSync(ROOT, file('node_modules/hanabi-oop'), 'junction');

const LESSONS = filesIn('docs/lessons/examples', '.ts').map(
  (path) => [basename(path), { 'main.ts': read(path) }] as const,
);

/** SAMPLES may name a folder of more programs. Those that are joined by a reference are refused. */
const SAMPLES = readdirSync(env.SAMPLES ?? file('node_modules'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ parentPath, name }) => join(parentPath, name))
  .map(
    (folder) =>
      [
        basename(folder),
        Object.fromEntries(
          filesIn(folder, '')
            .filter((path) => /\.\w+$/.test(path))
            .map((path) => [relative(folder, path), read(path)]),
        ),
      ] as const,
  )
  .filter(
    ([, files]) =>
      Object.keys(files).some((path) => path.startsWith('main.')) &&
      !files['main.ts']?.includes('<reference'),
  );

const libraries = new Map();

/** Builds a program as `tsc` does, and says whether it has no error. */
function tsc(folder) {
  const config = join(folder, 'tsconfig.json');
  const own = existsSync(config)
    ? JSON.parse(read(config)).compilerOptions
    : { strict: true, target: 'es2022' };
  const typeRoots = [join(ROOT, 'node_modules/@types')];
  const settings = {
    strict: false,
    module: 'commonjs',
    lib: ['es2023'],
    moduleDetection: 'force',
    ...own,
    types: ['node'],
    typeRoots,
    skipLibCheck: true,
  };
  const { options } = ts.convertCompilerOptionsFromJson(settings, folder);
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.getSourceFile = (name, version) =>
    libraries.get(name) ?? libraries.set(name, getSourceFile(name, version)).get(name);
  const program = ts.createProgram([join(folder, 'main.ts')], options, host);
  program.emit();
  return program.getSemanticDiagnostics().length === 0;
}

function run(...args): Promise<{ stdout: string; status: unknown }> {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, args, { env }, (_, stdout) =>
      resolve({ stdout, status: child.exitCode }),
    );
    child.stdin?.on('error', () => undefined).end('3\n4\n');
  });
}

const ALL: (readonly [string, object])[] = [...Object.entries(PROGRAMS), ...LESSONS, ...SAMPLES];

it.concurrent.each(ALL)('%s', async (name, files) => {
  for (const [path, text] of Object.entries(files)) {
    for (const place of ['home', 'here']) file(`${place}/${name}/${path}`, text);
  }
  const main = Object.keys(files).find((path) => path.startsWith('main.')) ?? '';
  const isBuilt = main !== 'main.ts' || tsc(file(`home/${name}`));
  const atHome = isBuilt
    ? await run(file(`home/${name}/${main.replace('.ts', '.js')}`))
    : { stdout: '', status: 1 };

  expect(await run(MAIN, 'run', file(`here/${name}/${main}`))).toEqual(atHome);
  const page = file(`here/${name}/page.html`);
  expect(await run(MAIN, 'run', '--page', page, file(`here/${name}/${main}`))).toEqual(atHome);
  const { stdout, status } = await run(MAIN, 'run', '--calls', file(`here/${name}/${main}`));
  if (name.endsWith('.ts')) expect(stdout).not.toMatch(/^.{111}/m);
  expect({ stdout: stdout.match(/(?<=^ +\| ).*\n/gm)?.join('') ?? '', status }).toEqual(atHome);
});
