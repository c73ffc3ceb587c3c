import { Board } from './board';
import type { Card } from './card';
import { GameController } from './game-controller';
import { isStart, parseDeck, parseMove } from './parser';
import { ScriptedPlayer } from './players';

/** Replays games line by line. Each Start begins a new game. */
export class Replay {
  #game: GameController | undefined;

  /** Carries out one line of the input. It returns the result if that line ends a game. */
  read(line: string): string | undefined {
    if (isStart(line)) {
      this.#game = newGame(parseDeck(line));
      return undefined;
    }
    if (this.#game === undefined || this.#game.isOver) return undefined;
    this.#game.takeTurn(parseMove(line));
    return this.#game.isOver ? this.#game.result.toString() : undefined;
  }
}

function newGame(deck: Card[]): GameController {
  const board = new Board(deck);
  return new GameController(board, new ScriptedPlayer(board, 0), new ScriptedPlayer(board, 1));
}
