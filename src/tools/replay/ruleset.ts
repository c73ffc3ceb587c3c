import type { Card } from '../../solution/board/card';
import type { Command } from '../../solution/commands/command';
import { VERBS } from '../../solution/commands/parser';
import type { GameController } from '../../solution/game-controller';
import { ScriptedPlayer } from '../../solution/players/scripted-player';
import { type CreatePlayer, newGame } from '../../solution/replay';
import { parseCommand } from './parse';
import type { Script } from './script';

export const scriptedPlayer: CreatePlayer = (name, board, seat) =>
  new ScriptedPlayer(name, board, seat);

/** How moves are read and games are dealt: as the solution does it, unless a subclass changes that. */
export class Ruleset {
  readonly verbs: readonly string[] = VERBS;

  readMove(line: string): Command {
    return parseCommand(line);
  }

  deal(deck: readonly Card[], createPlayer = scriptedPlayer): GameController {
    return newGame(deck, createPlayer);
  }

  /** The game as it stands after its last move. Moves after its end are ignored. */
  play({ deck, moves }: Script): GameController {
    const game = this.deal(deck);
    for (const cmd of moves) if (!game.isOver) game.takeTurn(cmd);
    return game;
  }
}

export const PLAIN_RULES = new Ruleset();
