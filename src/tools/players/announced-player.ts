import type { Board, Seat } from '../../solution/board';
import type { Outcome } from '../../solution/outcome';
import type { View } from '../../solution/view';
import type { Command } from '../../solution/commands';
import { Player, type Print } from '../../solution/players';
import type { Chooser, LivePlayer } from './live-game';

/** Says what another player does. It holds that player, so one class serves every strategy. */
export class AnnouncedPlayer extends Player implements Chooser {
  readonly #print: Print;
  readonly #inner: LivePlayer;

  constructor(inner: LivePlayer, board: Board, seat: Seat, print: Print) {
    super(inner.name, board, seat);
    this.#print = print;
    this.#inner = inner;
  }

  choose(): Promise<Command | undefined> {
    return this.#inner.choose();
  }

  override query(): View {
    return this.#inner.query();
  }

  override move(cmd: Command): Outcome {
    const outcome = this.#inner.move(cmd);
    this.#print(`Turn ${this.board.turn}, ${this.name}: ${cmd}\n  ${outcome}\n`);
    return outcome;
  }
}
