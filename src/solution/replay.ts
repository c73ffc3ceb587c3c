import { Board, Seat } from './board';
import type { Card } from './card';
import { GameController } from './game-controller';
import { isStart, parseDeck, parseMove } from './parser';
import { type Player, ScriptedPlayer } from './players';

export type CreatePlayer = (name: string, board: Board, seat: Seat) => Player;

/** Replays games line by line, with any kind of player. Each Start begins a new game. */
export class Replay {
  #game: GameController | undefined;

  constructor(readonly createPlayer: CreatePlayer = scriptedPlayer) {}

  /** Carries out one line of the input. It returns the result if that line ends a game. */
  read(line: string): string | undefined {
    if (line === '') return undefined;
    if (isStart(line)) {
      this.#game = newGame(parseDeck(line), this.createPlayer);
      return undefined;
    }
    const cmd = parseMove(line);
    if (this.#game === undefined) throw new Error('A Start must come before the first move.');
    if (this.#game.isOver) return undefined;
    this.#game.takeTurn(cmd);
    return this.#game.result.ending === undefined ? undefined : this.#game.result.toString();
  }
}

export function newGame(deck: readonly Card[], createPlayer: CreatePlayer): GameController {
  const firstSeat = new Seat('first');
  const secondSeat = new Seat('second');
  const board = new Board(deck, firstSeat, secondSeat);
  const first = createPlayer('Player 1', board, firstSeat);
  const second = createPlayer('Player 2', board, secondSeat);
  return new GameController(board, first, second);
}

export function scriptedPlayer(name: string, board: Board, seat: Seat): Player {
  return new ScriptedPlayer(name, board, seat);
}
