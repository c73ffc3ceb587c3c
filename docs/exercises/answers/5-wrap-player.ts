import {
  type Board,
  type Command,
  type Outcome,
  Player,
  type PlayerFactory,
  type Seat,
  type View,
} from 'hanabi-oop';

export class LoggingPlayer extends Player {
  readonly log: string[] = [];
  readonly #inner: Player;

  constructor(inner: Player, board: Board, seat: Seat) {
    super(inner.name, board, seat);
    this.#inner = inner;
  }

  override query(): View {
    return this.#inner.query();
  }

  override move(cmd: Command): Outcome {
    this.log.push(`${this.name}: ${cmd}`);
    return this.#inner.move(cmd);
  }
}

export function withLog(create: PlayerFactory<Player>): PlayerFactory<LoggingPlayer> {
  return (board, seat) => new LoggingPlayer(create(board, seat), board, seat);
}
