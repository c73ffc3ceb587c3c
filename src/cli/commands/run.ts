// `hanabi run`. Node runs the program in a process of its own, with preload.ts loaded before it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { constants } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fileAround } from '../../tools/classes/compiler/compiler';
import { Translator } from '../../tools/classes/compiler/translate';
import { readBytes } from '../../tools/support/files';
import { checkPageFile } from '../../tools/support/html';
import { packaged } from '../../tools/support/package';
import { EXIT, type Io } from '../io';
import { subcommand } from '../options';
import { hasRightTypes, settingsFor } from '../type-check';

const OPTIONS = {
  calls: { type: 'boolean' },
  page: { type: 'string' },
} as const;

export const run = subcommand(
  { options: OPTIONS, allowPositionals: true },
  async ({ values, positionals }, io) => {
    const { calls, page } = values;
    const [file, ...programArgs] = positionals;
    if (!file) throw new Error('run needs a file, as in: hanabi run main.ts');
    if (!/(?<!\.d)\.[cm]?[jt]s$/.test(file))
      throw new Error(`run takes a .ts or .js program, and ${file} is not one`);
    if (calls && page !== undefined) throw new Error('use only one of --calls and --page');
    if (page !== undefined) checkPageFile(page, true);
    readBytes(file);

    const config = fileAround(file, 'tsconfig.json');
    const settings = settingsFor(file);
    if (!hasRightTypes(file, io)) return EXIT.faultFound;
    await io.drained();

    const format = new Translator(settings).formatOf(file);
    const preload = packaged('dist/preload.js');
    // With --import, Node takes the file for an ES module, whatever its name.
    const loading =
      format === 'module' ? ['--import', pathToFileURL(preload).href] : ['--require', preload];
    const order = JSON.stringify({ config, format, calls, page: page && resolve(page) });
    const pageTime = (): unknown => statSync(page ?? file, { throwIfNoEntry: false })?.mtimeMs;
    const before = pageTime();
    const status = await runNode([...loading, resolve(file), ...programArgs], order, io);
    if (page !== undefined && pageTime() === before) io.warn('No page was written.');
    return status;
  },
);

async function runNode(args: readonly string[], order: string, io: Io): Promise<number> {
  const env = { ...io.streams.env, HANABI_RUN: order };
  const child = spawn(process.execPath, args, {
    stdio: 'inherit',
    env,
  });
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    // A terminal sends Ctrl-C to both processes.
    const hasHeard = name === 'SIGINT' && io.streams.stderr.isTTY;
    io.streams.catchSignals(name).addEventListener('abort', () => hasHeard || child.kill(name));
  }
  await once(child, 'exit');
  return child.exitCode ?? 128 + constants.signals[child.signalCode ?? 'SIGKILL'];
}
