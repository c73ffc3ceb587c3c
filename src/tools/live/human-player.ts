import type { Board, Seat } from '../../solution/board/board';
import { Card } from '../../solution/board/card';
import type { Outcome } from '../../solution/board/outcome';
import type { View } from '../../solution/board/view';
import type { Command } from '../../solution/commands/command';
import { BadInput } from '../../solution/commands/words';
import { describeView, type Print } from '../../solution/players/narration';
import { Player } from '../../solution/players/player';
import { LenientWords } from '../input/lenient-words';
import { parseCommand } from '../input/parse';
import type { Chooser } from './live-game';

export interface Terminal {
  readonly print: Print;
  /** The next line typed, or undefined once the person has left. */
  ask(): Promise<string | undefined>;
}

const HELP = `  Play card 0                    put your card 0 on the table, if it fits
  Drop card 4                    discard your card 4
  Tell color Red for cards 0 3   point at all your partner's red cards
  Tell rank 1 for cards 2 4      point at all your partner's 1s
  Ctrl-C                         leave the game`;

/** MAN: a person at the keyboard. */
export class HumanPlayer extends Player implements Chooser {
  readonly #terminal: Terminal;

  constructor(name: string, board: Board, seat: Seat, terminal: Terminal) {
    super(name, board, seat);
    this.#terminal = terminal;
  }

  async choose(): Promise<Command | undefined> {
    const view = this.query();
    this.#terminal.print(`Turn ${this.board.turn + 1}, ${this.name}:`);
    this.#terminal.print(describeView(view));
    this.#terminal.print(describeDiscards(view));
    for (;;) {
      const line = await this.#terminal.ask();
      if (line === undefined) return undefined;
      if (new LenientWords(line).atEnd) continue;
      const objection = objectionTo(line, view);
      if (!objection) return parseCommand(line);
      this.#terminal.print(objection);
    }
  }

  /** The outcome names the card, so this is when the person first sees it. */
  override move(cmd: Command): Outcome {
    const outcome = cmd.execute(this.board, this.seat);
    this.#terminal.print(`  ${outcome}\n`);
    return outcome;
  }
}

/** Why a typed line cannot be this turn's move, if it cannot. */
function objectionTo(line: string, view: View): string | undefined {
  if (line.trim().toLowerCase() === 'help') return HELP;
  try {
    const fault = parseCommand(line).faultIn(view);
    return fault && `  ${fault} Try again.`;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return `  Not a move: ${error.message}.\n  Try again, or type help.`;
  }
}

/** Sorted, with repeats counted (`R5 G2 B1x2`), and wrapped to fit 80 columns. */
function describeDiscards({ discards }: View): string {
  const piles = Card.ALL.filter((card) => discards.has(card)).map((card) =>
    discards.get(card) === 1 ? String(card) : `${card}x${discards.get(card)}`,
  );
  const lines = piles.join(' ').match(/\S.{0,60}(?= |$)/g) ?? ['none'];
  return lines
    .map((line, index) => `  ${(index === 0 ? 'Discards:' : '').padEnd(16)}${line}`)
    .join('\n');
}
