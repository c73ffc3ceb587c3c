import { readPackaged, textField } from '../tools/text/package';
import { EXIT, type Io } from './io';

const HELP = `Usage: hanabi [--explain | --trace] [FILE ...]
       hanabi play [--partner NAME] [--seed N] [--record FILE]
       hanabi simulate [--player NAME] [--games N] [--seed N] [--decks FILE]
                       [--record FILE]
       hanabi check [--games N] [--seed N] [--timeout SECONDS] [--json]
                    [--] COMMAND [ARG...]

hanabi replays games of two-player Hanabi and prints one result line for each.
With no FILE, or with -, it reads standard input.

  --explain   say why each play was safe or risky, and why each game ended
  --trace     print the state after every command
  --help      print this text
  --version   print the version

hanabi play seats you with a computer partner. hanabi simulate lets two copies
of a computer player play many games, and sums up their scores.

  NAME        reckless, cautious (the default) or thorough
  --games     how many shuffled decks to play (1000)
  --seed      repeats a shuffle (play: a random one; simulate: 1)
  --decks     play the deck of each Start line in a game file instead
  --record    write the games to a file that hanabi can replay

hanabi check gives games to a solution on its standard input, and compares its
output with the replay's. It is no sandbox.

  --games     how many generated games follow the named cases (2000)
  --seed      repeats those games (1)
  --timeout   how long one run of the program may take (5)
  --json      print the report for a script

The lines of a game:

  Start new game with deck R1 G2 B3 W4 Y5 R1 R1 B1 B2 W1 W2 W1
  Play card 0
  Drop card 4
  Tell color Red for cards 0 3
  Tell rank 1 for cards 2 4

Exit status: 0 if all is well, 1 for bad input or a failed check, 2 if it
could not run.`;

export function printHelp(io: Io): number {
  io.print(HELP);
  return EXIT.ok;
}

export function printVersion(io: Io): number {
  io.print(textField(JSON.parse(readPackaged('package.json')), 'version') ?? 'unknown');
  return EXIT.ok;
}
