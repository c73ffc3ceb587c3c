import type { Card } from '../../solution/card';
import type { Command } from '../../solution/commands';
import { parseCommand, VERBS } from './parse';
import { type BoardFactory, GameController, plainBoard } from './game-controller';
import { type CreatePlayer, scriptedPlayer } from '../../solution/replay';
import type { Script } from './script';

/** How moves are read and games are dealt: as the solution does it, unless a subclass changes that. */
export class Ruleset {
  readonly verbs: readonly string[] = VERBS;
  protected readonly createBoard: BoardFactory = plainBoard;

  readMove(line: string): Command {
    return parseCommand(line);
  }

  deal(deck: readonly Card[], createPlayer: CreatePlayer = scriptedPlayer): GameController {
    return new GameController(
      deck,
      (board, seat) => createPlayer('Player 1', board, seat),
      (board, seat) => createPlayer('Player 2', board, seat),
      this.createBoard,
    );
  }

  /** The game as it stands after its last move. Moves after its end are ignored. */
  play({ deck, moves }: Script): GameController {
    const game = this.deal(deck);
    for (const cmd of moves) if (!game.isOver) game.takeTurn(cmd);
    return game;
  }
}

export const PLAIN_RULES = new Ruleset();
