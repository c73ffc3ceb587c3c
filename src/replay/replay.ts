import type { Board, Seat } from '../board/board';
import type { Card } from '../board/card';
import type { Result } from '../board/result';
import type { Command } from '../commands/command';
import { GameController } from '../game-controller';
import type { Player } from '../players/player';
import { ScriptedPlayer } from '../players/scripted-player';
import type { ScriptListener } from './script-reader';

/** Plays the games of a script, one after another, and reports each result as its game ends. */
export class Replay implements ScriptListener {
  protected game: GameController | undefined;

  constructor(private readonly report: (result: Result) => void) {}

  start(deck: readonly Card[]): void {
    this.abandon();
    this.game = this.deal(deck);
  }

  /** A move after the end of a game is ignored. */
  move(cmd: Command): void {
    if (this.game) this.takeTurn(this.game, cmd);
  }

  abandon(): boolean {
    const wasInProgress = this.game !== undefined;
    this.game = undefined;
    return wasInProgress;
  }

  protected deal(deck: readonly Card[]): GameController {
    return new GameController(
      deck,
      (board, seat) => this.createPlayer('Player 1', board, seat),
      (board, seat) => this.createPlayer('Player 2', board, seat),
    );
  }

  protected createPlayer(name: string, board: Board, seat: Seat): Player {
    return new ScriptedPlayer(name, board, seat);
  }

  protected takeTurn(game: GameController, cmd: Command): void {
    game.takeTurn(cmd);
    if (game.isOver) {
      this.game = undefined;
      this.report(game.result);
    }
  }
}
