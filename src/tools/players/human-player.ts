import type { Board, Seat } from '../../solution/board';
import { COLORS } from '../../solution/card';
import type { Outcome } from '../../solution/outcome';
import type { View } from '../../solution/view';
import type { Command } from '../../solution/commands';
import { readCommand } from '../replay/parse';
import { BadInput, Words } from '../replay/words';
import { Player, type Print } from '../../solution/players';
import type { Chooser } from './live-game';
import { describeMoves, describeScreen, RULES } from './screen';

export interface Terminal {
  readonly print: Print;
  /** The next line typed, or undefined once the person has left. */
  ask(): Promise<string | undefined>;
}

/** MAN: a person at the keyboard. */
export class HumanPlayer extends Player implements Chooser {
  readonly #terminal: Terminal;

  constructor(name: string, board: Board, seat: Seat, terminal: Terminal) {
    super(name, board, seat);
    this.#terminal = terminal;
  }

  async choose(): Promise<Command | undefined> {
    const view = this.query();
    this.#terminal.print(
      `Turn ${this.board.turn + 1}, ${this.name} (${view.cardsLeft} left to draw):`,
    );
    this.#terminal.print(describeScreen(view));
    for (;;) {
      const line = await this.#terminal.ask();
      if (line === undefined) return undefined;
      const words = new TypedWords(line);
      if (words.atEnd) continue;
      if (words.nextIs('quit') || words.nextIs('exit')) return undefined;
      const objection = objectionTo(words, view);
      if (!objection) return readCommand(new TypedWords(line));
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

/** The screen shows a red card as R3, so a person may type R for Red. */
class TypedWords extends Words {
  override nextIs(spelling: string): boolean {
    const color = COLORS.find((name) => name === spelling);
    return super.nextIs(spelling) || (color !== undefined && super.nextIs(color.charAt(0)));
  }
}

/** Why a typed line cannot be this turn's move, if it cannot. */
function objectionTo(words: TypedWords, view: View): string | undefined {
  if (words.nextIs('help') || words.nextIs('?')) return describeMoves(view);
  if (words.nextIs('rules')) return RULES;
  try {
    const fault = readCommand(words).faultIn(view);
    return fault && `  ${fault} Try again.`;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return `  Not a move: ${error.message}.\n  Try again, or type help.`;
  }
}
