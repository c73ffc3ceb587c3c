import { isFile } from '../tools/support/files';
import type { Io, Run } from './io';

// Each is loaded only when called, so that a plain replay starts quickly.
const SUBCOMMANDS = new Map<string, () => Promise<{ run: Run }>>([
  ['play', () => import('./commands/play')],
  ['simulate', () => import('./commands/simulate')],
  ['check', () => import('./commands/check')],
]);

// The first release replayed files with these names, so such a file still comes first.
const LATER_SUBCOMMANDS = new Map<string, () => Promise<{ run: Run }>>([
  ['show', () => import('./commands/show')],
  ['kit', () => import('./commands/kit')],
  ['mark', () => import('./commands/mark')],
]);

export async function hanabi(args: string[], io: Io): Promise<number> {
  const [name = '', ...rest] = args;
  const load = SUBCOMMANDS.get(name) ?? (isFile(name) ? undefined : LATER_SUBCOMMANDS.get(name));
  const { run } = await (load ? load() : import('./commands/replay'));
  return run(load ? rest : args, io);
}
