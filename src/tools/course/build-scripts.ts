// The scripts of the course's page. They are built when it is asked for, since that takes seconds.
import { readFileSync } from 'node:fs';
import { build, type Plugin, transform } from 'esbuild';
import { REPORTING } from '../show/build-show';
import { isWithin } from '../support/files';
import { packaged } from '../support/package';
import type { PageData } from './messages';

const FOLDER = packaged('src/tools/course');

// The compiler is a script of its own, since keeping the names of its functions would cost half a megabyte.
const COMPILER_AS_GLOBAL: Plugin = {
  name: 'typescript',
  setup(esbuild) {
    esbuild.onResolve({ filter: /^typescript$/ }, () => ({ path: 'ts', namespace: 'global' }));
    esbuild.onLoad({ filter: /./, namespace: 'global' }, () => ({
      contents: 'module.exports = globalThis.ts;',
    }));
  },
};

// The kit's page gets an empty file in place of each of the two that lead to the solution.
const WITHOUT_SOLUTION: Plugin = {
  name: 'without-solution',
  setup(esbuild) {
    esbuild.onLoad({ filter: /[\\/](src[\\/]index|checks[\\/]in-hanabi)\.ts$/ }, ({ path }) =>
      isWithin(path, packaged('src')) ? { contents: 'module.exports = {};' } : undefined,
    );
  },
};

export async function buildScripts(
  hasSolution: boolean,
): Promise<PageData['scripts'] & { page: string }> {
  const [typescript, compiler, runner, page] = await Promise.all([
    transform(readFileSync(require.resolve('typescript')), { minify: true }),
    bundled('workers/compiler-main.ts', [
      COMPILER_AS_GLOBAL,
      ...(hasSolution ? [] : [WITHOUT_SOLUTION]),
    ]),
    bundled('workers/runner-main.ts', [hasSolution ? REPORTING : WITHOUT_SOLUTION]),
    bundled('browser/course-main.ts'),
  ]);
  return { compiler: `${typescript.code};\n${compiler}`, runner, page };
}

async function bundled(entry: string, plugins: Plugin[] = []): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: FOLDER,
    entryPoints: [entry],
    bundle: true,
    write: false,
    minify: true,
    keepNames: true,
    tsconfigRaw: {},
    alias: { 'node:util': './workers/node-util.ts', 'node:crypto': './workers/node-crypto.ts' },
    define: { 'process.cpuUsage': 'globalThis.cpuUsage' },
    logLevel: 'error',
    plugins,
  });
  return outputFiles.map(({ text }) => text).join('');
}
