import type { Card } from '../board/card';
import { partnerCards } from '../board/view';
import type { Command } from '../commands/command';
import { startLine } from '../commands/parser';
import type { GameController } from '../game-controller';
import type { Print } from '../players/narration';
import { Replay } from './replay';

/** For --trace: echoes each command and prints the state after it. */
export class TracingReplay extends Replay {
  constructor(private readonly print: Print) {
    super((result) => print(String(result)));
  }

  protected override deal(deck: readonly Card[]): GameController {
    this.print(`> ${startLine(deck)}`);
    const game = super.deal(deck);
    this.print(describeState(game));
    return game;
  }

  protected override takeTurn(game: GameController, cmd: Command): void {
    this.print(`> ${cmd}`);
    super.takeTurn(game, cmd);
    this.print(describeState(game));
  }
}

/** Each hand is read from the other player's view, so the board needs no back door. */
function describeState({ result, isOver, currentPlayer, nextPlayer }: GameController): string {
  const view = currentPlayer.query();
  return [
    `Turn: ${result.turn}, Score: ${result.cards}, Finished: ${isOver ? 'True' : 'False'}`,
    `  Current player: ${partnerCards(nextPlayer.query()).join(' ')}`,
    `     Next player: ${partnerCards(view).join(' ')}`,
    `           Table: ${view.table}`,
  ].join('\n');
}
