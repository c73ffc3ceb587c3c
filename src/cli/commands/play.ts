import { randomInt } from 'node:crypto';
import { GameController } from '../../tools/replay/game-controller';
import { AnnouncedPlayer } from '../../tools/players/announced-player';
import { STANDARD_DECK } from '../../tools/players/decks';
import { HumanPlayer } from '../../tools/players/human-player';
import { type LivePlayer, movesOf } from '../../tools/players/live-game';
import { Random } from '../../tools/players/random';
import { GOAL } from '../../tools/players/screen';
import { describeResult } from '../../tools/replay/explained';
import { startLine } from '../../tools/replay/script';
import { STDIN } from '../game-file';
import { EXIT } from '../io';
import { subcommand, wholeNumberOption } from '../options';
import { strategyOption } from '../players';
import { withRecord } from '../record';
import { openTerminal } from '../terminal';

const OPTIONS = {
  partner: { type: 'string' },
  seed: { type: 'string' },
  record: { type: 'string' },
} as const;

export const run = subcommand({ options: OPTIONS }, async ({ values }, io) => {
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
      io.print(`${describeResult(game)}\nSeed: ${seed}`);
    } catch (error) {
      throw blame(error);
    } finally {
      terminal.close();
    }
  });
  return EXIT.ok;
});
