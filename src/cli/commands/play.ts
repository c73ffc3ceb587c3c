import { randomInt } from 'node:crypto';
import { GameController } from '../../solution/game-controller';
import { STANDARD_DECK } from '../../tools/players/decks';
import { Random } from '../../tools/players/random';
import { startLine } from '../../tools/replay/script';
import { AnnouncedPlayer } from '../../tools/players/announced-player';
import { HumanPlayer } from '../../tools/players/human-player';
import { type LivePlayer, movesOf } from '../../tools/players/live-game';
import { GOAL } from '../../tools/players/screen';
import { describeResult } from '../../tools/replay/explained';
import { STDIN } from '../game-file';
import { printHelp } from '../help';
import { EXIT, type Io } from '../io';
import { parseOptions, wholeNumberOption } from '../options';
import { strategyOption } from '../players';
import { withRecord } from '../record';
import { openTerminal } from '../terminal';

const OPTIONS = {
  partner: { type: 'string' },
  seed: { type: 'string' },
  record: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export async function run(args: string[], io: Io): Promise<number> {
  const { values } = parseOptions({ args, options: OPTIONS });
  if (values.help) return printHelp(io);
  const { name, strategy, habit, blame } = await strategyOption('--partner', values.partner);
  const seed = wholeNumberOption('--seed', values.seed ?? String(randomInt(1_000_000)), 0);
  const deck = new Random(seed).shuffled(STANDARD_DECK);
  const input = io.streams.stdin.isTTY ? undefined : STDIN;

  await withRecord({ file: values.record, input }, io, async (record) => {
    record?.(startLine(deck));
    io.print(
      `${GOAL}\n\nYour partner is ${name}.\n${habit}\n\nType a move, or help, rules or quit.\n`,
    );
    const terminal = openTerminal(io);
    try {
      const game = new GameController<LivePlayer>(
        deck,
        (board, seat) => new HumanPlayer('you', board, seat, terminal),
        (board, seat) =>
          new AnnouncedPlayer(new strategy(name, board, seat), board, seat, terminal.print),
      );
      for await (const { cmd } of movesOf(game)) record?.(String(cmd));
      io.print(`${describeResult(game.result)}\nSeed: ${seed}`);
    } catch (error) {
      throw blame(error);
    } finally {
      terminal.close();
    }
  });
  return EXIT.ok;
}
