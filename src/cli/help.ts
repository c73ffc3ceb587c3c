import { createRequire } from 'node:module';

export const HELP = `Usage: hanabi [--explain | --trace] [FILE ...]

Replays games of two-player Hanabi and prints one result line for each.
With no FILE, or with -, it reads standard input.

  --explain   say why each play was safe or risky, and why each game ended
  --trace     print the state after every command
  --help      print this text
  --version   print the version

The lines of a game:

  Start new game with deck R1 G2 B3 W4 Y5 R1 R1 B1 B2 W1 W2 W1
  Play card 0
  Drop card 4
  Tell color Red for cards 0 3
  Tell rank 1 for cards 2 4

Exit status: 0 if all is well, 1 for bad input, 2 if it could not run.`;

export function version(): string {
  const manifest: unknown = createRequire(__filename)('../../package.json');
  return manifest instanceof Object && 'version' in manifest ? String(manifest.version) : 'unknown';
}
