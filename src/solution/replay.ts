import type { Board, Seat } from './board/board';
import type { Card } from './board/card';
import { readCommand, readStart, START } from './commands/parser';
import { Words } from './commands/words';
import { GameController } from './game-controller';
import type { Player } from './players/player';
import { ScriptedPlayer } from './players/scripted-player';

export type CreatePlayer = (name: string, board: Board, seat: Seat) => Player;

const scriptedPlayer: CreatePlayer = (name, board, seat) => new ScriptedPlayer(name, board, seat);

/** Replays games line by line, with any kind of player. Each Start begins a new game. */
export class Replay {
  readonly #createPlayer: CreatePlayer;
  #game: GameController | undefined;

  constructor(createPlayer: CreatePlayer = scriptedPlayer) {
    this.#createPlayer = createPlayer;
  }

  /** Carries out one line of the input. It returns the result if that line ends a game. */
  read(line: string): string | undefined {
    const words = new Words(line);
    if (words.atEnd) return undefined;
    if (this.#game === undefined || words.nextIs(START)) {
      this.#game = newGame(readStart(words), this.#createPlayer);
      return undefined;
    }
    const cmd = readCommand(words);
    const wasOver = this.#game.isOver;
    if (!wasOver) this.#game.takeTurn(cmd);
    return this.#game.isOver && !wasOver ? this.#game.result.toString() : undefined;
  }
}

export function newGame(deck: readonly Card[], createPlayer: CreatePlayer): GameController {
  return new GameController(
    deck,
    (board, seat) => createPlayer('Player 1', board, seat),
    (board, seat) => createPlayer('Player 2', board, seat),
  );
}
