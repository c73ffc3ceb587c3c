#!/usr/bin/env node
import { complain, exitWhenOutputFails } from './output';

// Each is loaded only when called, so that a plain replay starts quickly.
const SUBCOMMANDS = new Map([
  ['play', () => import('./play')],
  ['simulate', () => import('./simulate')],
  ['check', () => import('./check')],
]);

async function main(args: string[]): Promise<void> {
  const load = SUBCOMMANDS.get(args[0] ?? '');
  const { run } = await (load ? load() : import('./replay'));
  await run(load ? args.slice(1) : args);
}

exitWhenOutputFails();
main(process.argv.slice(2)).catch(complain);
