import type { Card } from '../../solution/board/card';
import type { Outcome } from '../../solution/board/outcome';
import type { Command } from '../../solution/commands/command';
import {
  GameController as TrustingController,
  type PlayerFactory,
} from '../../solution/game-controller';
import type { Player } from '../../solution/players/player';
import { checkCommand, checkedDeck } from './api-guards';

/** The solution's controller as the API exports it: it first checks the deck and each command. */
export class GameController<P extends Player = Player> extends TrustingController<P> {
  constructor(deck: readonly Card[], first: PlayerFactory<P>, second: PlayerFactory<P>) {
    super(checkedDeck(deck), first, second);
  }

  override takeTurn(cmd: Command): Outcome {
    checkCommand(cmd);
    return super.takeTurn(cmd);
  }
}
