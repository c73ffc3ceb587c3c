import { isFile } from '../tools/support/files';
import type { Io, Subcommand } from './io';
import { recordedExport } from './recorded-export';

type Load = () => { run: Subcommand } | Promise<{ run: Subcommand }>;

// Each is loaded only when called, so that a plain replay starts quickly.
const SUBCOMMANDS = new Map<string, Load>([
  ['play', () => import('./commands/play')],
  ['simulate', () => import('./commands/simulate')],
  ['check', () => import('./commands/check')],
]);

// An earlier release replayed files with these names, so such a file still comes first.
const LATER_SUBCOMMANDS = new Map<string, Load>([
  ['show', () => recorded('show')],
  ['run', () => import('./commands/run')],
  ['course', () => import('./commands/course')],
  ['design', () => import('./commands/design')],
  ['change', () => import('./commands/change')],
  ['desk', () => import('./commands/desk')],
  ['merge', () => import('./commands/merge')],
  ['return', () => import('./commands/return')],
  ['kit', () => import('./commands/kit')],
  ['mark', () => import('./commands/mark')],
]);

export async function hanabi(args: string[], io: Io): Promise<number> {
  const [name = '', ...rest] = args;
  const load = SUBCOMMANDS.get(name) ?? (isFile(name) ? undefined : LATER_SUBCOMMANDS.get(name));
  if (load) return (await load()).run(rest, io);
  const replay = args.includes('--calls') ? recorded('replay') : await import('./commands/replay');
  return replay.run(args, io);
}

function recorded(name: string): { run: Subcommand } {
  return { run: async (args, io) => Number(await recordedExport(name)(args, io)) };
}
