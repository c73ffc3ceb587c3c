import { type Command, type Outcome, Player, type PlayerFactory, ScriptedPlayer } from 'hanabi-oop';

export class LoggingPlayer extends ScriptedPlayer {
  readonly log: string[] = [];

  override move(cmd: Command): Outcome {
    this.log.push(`${this.name}: ${cmd}`);
    return super.move(cmd);
  }
}

export function withLog(create: PlayerFactory<Player>): PlayerFactory<LoggingPlayer> {
  return (board, seat) => new LoggingPlayer(create(board, seat).name, board, seat);
}
