import { dirname, join, parse, resolve } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { causeOf } from '../../support/cause';
import { isWithin } from '../../support/files';
import { inRightCase } from '../../support/imports';

// An ES module lacks these, and a student's file may use them beside `await`.
const COMMONJS_NAMES = `globalThis.require = (await import('node:module')).createRequire(import.meta.url);
globalThis.__dirname = import.meta.dirname;`;

const AS_ON_WINDOWS: Plugin = {
  name: 'letter case',
  setup(esbuild) {
    esbuild.onResolve({ filter: /^\./ }, ({ path, resolveDir, kind }) => {
      const written = resolve(resolveDir, path);
      const right = inRightCase(written);
      return right === written ? undefined : esbuild.resolve(right, { kind, resolveDir });
    });
  },
};

/** The bundler is ours, and so is not confined. It must not fetch for a program what the program may not read. */
function onlyFrom(folder: string): Plugin {
  return {
    name: 'own files',
    setup: (esbuild) =>
      esbuild.onLoad({ filter: /./ }, ({ path }) =>
        isWithin(path, folder)
          ? undefined
          : { errors: [{ text: `it was refused the file ${path}` }] },
      ),
  };
}

/** Joins a file and all that it imports into one file beside it. Types are not checked. */
export async function bundle(folder: string, entry: string, hasSettings: boolean): Promise<string> {
  const stem = join(folder, dirname(entry), `${parse(entry).name}.built`);
  const options: BuildOptions = {
    absWorkingDir: folder,
    entryPoints: [join(folder, entry)],
    bundle: true,
    platform: 'node',
    target: `node${process.versions.node}`,
    keepNames: true,
    sourcemap: true,
    sourcesContent: false,
    plugins: [AS_ON_WINDOWS, onlyFrom(folder)],
    logLevel: 'silent',
    logOverride: { 'empty-import-meta': 'error' },
    tsconfigRaw: hasSettings ? undefined : { compilerOptions: { useDefineForClassFields: false } },
  };
  try {
    await build({ ...options, format: 'cjs', outfile: `${stem}.cjs` });
    return `${stem}.cjs`;
  } catch {
    // CommonJS has no `import.meta`, and no `await` outside a function.
    const banner = { js: COMMONJS_NAMES };
    await build({ ...options, format: 'esm', outfile: `${stem}.mjs`, banner }).catch(explain);
    return `${stem}.mjs`;
  }
}

function explain(error: unknown): never {
  const errors = causeOf(error)
    .replace(/^Build failed.*\n/, '')
    .replace(/:\d+: ERROR|\[plugin: own files\] /g, '');
  throw new Error(`it could not be built: ${errors}`, { cause: error });
}
