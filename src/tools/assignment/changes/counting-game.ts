import type { Card } from '../../../solution/board/card';
import type { Outcome } from '../../../solution/board/outcome';
import type { Command } from '../../../solution/commands/command';
import { GameController } from '../../../solution/game-controller';
import type { Player } from '../../../solution/players/player';
import type { CreatePlayer } from '../../../solution/replay';

/** What is counted, and how. */
export interface Count {
  readonly moves: 'hints' | 'drops';
  readonly way: 'in a row' | 'in all' | 'by one player';
  readonly limit: number;
}

/** The board's endings are closed, so this controller watches the turns, and ends the game itself. */
export class CountingGame extends GameController {
  /** For each player or, if they count together, for nobody. */
  readonly #counts = new Map<Player | undefined, number>();

  constructor(
    readonly count: Count,
    deck: readonly Card[],
    createPlayer: CreatePlayer,
  ) {
    super(
      deck,
      (board, seat) => createPlayer('Player 1', board, seat),
      (board, seat) => createPlayer('Player 2', board, seat),
    );
  }

  get ownEnding(): string | undefined {
    const { moves, way, limit } = this.count;
    return [...this.#counts.values()].includes(limit) ? `${limit} ${moves} ${way}` : undefined;
  }

  override get isOver(): boolean {
    return super.isOver || this.ownEnding !== undefined;
  }

  /** It never asks what kind of move it has. A hint draws no card, and a drop lays none. */
  override takeTurn(cmd: Command): Outcome {
    const { moves, way } = this.count;
    const counter = way === 'by one player' ? this.currentPlayer : undefined;
    const [leftBefore, laidBefore] = [this.cardsLeft, this.result.cards];
    const outcome = super.takeTurn(cmd);
    const isHint = this.cardsLeft === leftBefore;
    const isCounted = moves === 'hints' ? isHint : !isHint && this.result.cards === laidBefore;
    if (isCounted) this.#counts.set(counter, (this.#counts.get(counter) ?? 0) + 1);
    else if (way === 'in a row') this.#counts.clear();
    return outcome;
  }
}
