import type { Board, Seat } from '../board/board';
import type { Card } from '../board/card';
import type { Command } from '../commands/command';
import type { GameController } from '../game-controller';
import { NarratingPlayer } from '../players/narrating-player';
import { describeResult, LEGEND, type Print } from '../players/narration';
import type { Player } from '../players/player';
import { Replay } from './replay';

/** For --explain: seats narrating players, and says how each game ended. */
export class ExplainingReplay extends Replay {
  private games = 0;

  constructor(private readonly print: Print) {
    super((result) => print(describeResult(result)));
  }

  override move(cmd: Command): void {
    if (!this.game) this.print(`Ignored after the end: ${cmd}`);
    super.move(cmd);
  }

  override abandon(): boolean {
    if (this.game) this.print(describeResult(this.game.result));
    return super.abandon();
  }

  protected override deal(deck: readonly Card[]): GameController {
    if (this.games === 0) this.print(LEGEND);
    this.games++;
    this.print(`\n=== Game ${this.games}, with a deck of ${deck.length} cards ===\n`);
    return super.deal(deck);
  }

  protected override createPlayer(name: string, board: Board, seat: Seat): Player {
    return new NarratingPlayer(name, board, seat, this.print);
  }
}
