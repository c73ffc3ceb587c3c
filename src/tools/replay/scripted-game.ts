import type { Command } from '../../solution/commands';
import type { GameController } from './game-controller';
import type { Print } from '../../solution/players';
import { PLAIN_RULES } from './ruleset';
import type { GameListener, StartGame } from './script-reader';

/** Seats scripted players, and prints only the results. */
export function plainGames(print: Print, rules = PLAIN_RULES): StartGame {
  return (deck) => new ScriptedGame(rules.deal(deck), print);
}

/** One game whose moves are parsed already. It prints its result as soon as it ends. */
export class ScriptedGame implements GameListener {
  constructor(
    protected readonly game: GameController,
    protected readonly print: Print,
  ) {}

  get isOver(): boolean {
    return this.game.isOver;
  }

  /** A move after the end of the game is ignored. */
  move(cmd: Command): void {
    if (this.isOver) return;
    this.game.takeTurn(cmd);
    if (this.game.isOver) this.report();
  }

  protected report(): void {
    this.print(String(this.game.result));
  }
}
