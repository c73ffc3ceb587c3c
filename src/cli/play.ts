import { randomInt } from 'node:crypto';
import { GameController } from '../solution/game-controller';
import { STANDARD_DECK } from '../tools/decks/decks';
import { Random } from '../tools/decks/random';
import { startLine } from '../tools/input/script';
import { AnnouncedPlayer } from '../tools/live/announced-player';
import { HumanPlayer } from '../tools/live/human-player';
import { type LivePlayer, playOut } from '../tools/live/live-game';
import { describeResult, LEGEND } from '../tools/replay/explained';
import { STDIN } from './game-file';
import { HELP } from './help';
import { parseOptions, wholeNumberOption } from './options';
import { print } from './output';
import { recorder } from './record';
import { strategyOption } from './strategies';
import { openTerminal } from './terminal';

const OPTIONS = {
  partner: { type: 'string' },
  seed: { type: 'string' },
  record: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export async function run(args: string[]): Promise<void> {
  const { values } = parseOptions({ args, options: OPTIONS });
  if (values.help) return print(HELP);
  const { name, strategy, habit } = strategyOption('--partner', values.partner);
  const seed = wholeNumberOption('--seed', values.seed ?? String(randomInt(1_000_000)), 0);
  const record = values.record === undefined ? undefined : recorder(values.record, STDIN);

  const deck = new Random(seed).shuffled(STANDARD_DECK);
  record?.(startLine(deck));
  print(`Your partner is ${name}.\n${habit}\n${LEGEND}\nType a move, or help.\n`);

  const terminal = openTerminal();
  const game = new GameController<LivePlayer>(
    deck,
    (board, seat) => new HumanPlayer('you', board, seat, terminal),
    (board, seat) => new AnnouncedPlayer(new strategy(name, board, seat), board, seat, print),
  );
  await playOut(game, (cmd) => record?.(String(cmd))).finally(() => terminal.close());
  print(`${describeResult(game.result)}\nSeed: ${seed}`);
}
