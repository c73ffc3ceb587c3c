// The commands of the kit. All that this imports goes to students, so none of it may know the rules.
import { spawnSync } from 'node:child_process';
import { fstatSync, openSync } from 'node:fs';
import { packaged } from '../tools/support/package';
import { EXIT, type Io } from './io';
import { runAsProcess } from './process';

async function run([command, ...args]: string[], io: Io): Promise<number> {
  if (command === 'check') return (await import('./commands/kit-check')).run(args, io);
  if (command === 'types')
    return (await import('./type-check')).hasRightTypes('src/main.ts', io)
      ? EXIT.ok
      : EXIT.faultFound;
  if (command === 'design')
    return (await import('./commands/design')).designCommand({ isInKit: true })(args, io);
  if (command === 'calls' && args.length === 0) return callsOfSolution();
  const options = command === 'calls' && !args.includes('--page') ? ['--calls'] : [];
  return (await import('./commands/run')).run([...options, ...args], io);
}

/** PowerShell cannot send a file to a program. So unless input is piped in, it gets the example. */
function callsOfSolution(): number {
  const stdin = fstatSync(0).isCharacterDevice()
    ? openSync(packaged('../examples/first-game.in'), 'r')
    : 0;
  const args = [__filename, 'calls', 'src/main.ts'];
  return spawnSync(process.execPath, args, { stdio: [stdin, 1, 2] }).status ?? EXIT.cannotRun;
}

void runAsProcess(run);
