import type { Board, Seat } from '../../solution/board';
import type { Outcome } from '../../solution/outcome';
import type { View } from '../../solution/view';
import type { Command } from '../../solution/commands';
import { Player } from '../../solution/players';
import type { Chooser } from './live-game';

/** PEN: a player that works out its own moves. Each strategy is a subclass that decides. */
export abstract class ComputerPlayer extends Player implements Chooser {
  choose(): Promise<Command> {
    return Promise.resolve(this.decide(this.query()));
  }

  override move(cmd: Command): Outcome {
    return cmd.execute(this.board, this.seat);
  }

  protected abstract decide(view: View): Command;
}

/** Any concrete subclass of ComputerPlayer: the class itself, not one of its objects. */
export type Strategy = new (name: string, board: Board, seat: Seat) => ComputerPlayer;

export function isStrategy(value: unknown): value is Strategy {
  return typeof value === 'function' && value.prototype instanceof ComputerPlayer;
}
