import type { Card } from '../../solution/board/card';
import { partnerCards } from '../../solution/board/view';
import type { Command } from '../../solution/commands/command';
import type { GameController } from '../../solution/game-controller';
import type { Print } from '../../solution/players/narration';
import { TracingPlayer } from '../../solution/players/tracing-player';
import { ScriptedGame } from './scripted-game';
import { startLine } from './script';
import type { GameListener, StartGame } from './script-reader';

/** For --trace: seats tracing players, and prints the state after each command. */
export function tracedGames(print: Print): StartGame {
  return (deck) => new TracedGame(deck, print);
}

class TracedGame implements GameListener {
  readonly #replay: ScriptedGame;
  readonly #print: Print;

  constructor(deck: readonly Card[], print: Print) {
    this.#replay = new ScriptedGame(
      deck,
      (name, board, seat) => new TracingPlayer(name, board, seat, print),
      (result) => print(String(result)),
    );
    this.#print = print;
    print(`> ${startLine(deck)}\n${describeState(this.#replay.game)}`);
  }

  get isOver(): boolean {
    return this.#replay.isOver;
  }

  move(cmd: Command): void {
    if (this.isOver) return;
    this.#replay.move(cmd);
    this.#print(describeState(this.#replay.game));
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
