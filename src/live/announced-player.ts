import type { Board, Seat } from '../board/board';
import type { Outcome } from '../board/outcome';
import type { View } from '../board/view';
import type { Command } from '../commands/command';
import type { Print } from '../players/narration';
import { Player } from '../players/player';
import type { Chooser, LivePlayer } from './live-game';

/** Says what another player does. It holds that player, so one class serves every strategy. */
export class AnnouncedPlayer extends Player implements Chooser {
  constructor(
    private readonly inner: LivePlayer,
    board: Board,
    seat: Seat,
    private readonly print: Print,
  ) {
    super(inner.name, board, seat);
  }

  choose(): Promise<Command | undefined> {
    return this.inner.choose();
  }

  override query(): View {
    return this.inner.query();
  }

  override move(cmd: Command): Outcome {
    const outcome = this.inner.move(cmd);
    this.print(`Turn ${this.board.turn}, ${this.name}: ${cmd}\n  ${outcome}\n`);
    return outcome;
  }
}
