import { partnerCards } from './partner-cards';
import type { Command } from '../../solution/commands';
import type { GameController } from './game-controller';
import { type Print, TracingPlayer } from '../../solution/players';
import { PLAIN_RULES } from './ruleset';
import { startLine } from './script';
import type { StartGame } from './script-reader';
import { ScriptedGame } from './scripted-game';

/** For --trace: seats tracing players, and prints the state after each command. */
export function tracedGames(print: Print, rules = PLAIN_RULES): StartGame {
  return (deck) => {
    const game = rules.deal(
      deck,
      (name, board, seat) => new TracingPlayer(name, board, seat, print),
    );
    print(`> ${startLine(deck)}\n${describeState(game)}`);
    return new TracedGame(game, print);
  };
}

class TracedGame extends ScriptedGame {
  override move(cmd: Command): void {
    if (this.isOver) return;
    super.move(cmd);
    this.print(describeState(this.game));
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
