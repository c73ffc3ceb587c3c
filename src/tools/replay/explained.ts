import type { Card } from '../../solution/board/card';
import type { Result } from '../../solution/board/result';
import type { Command } from '../../solution/commands/command';
import { NarratingPlayer } from '../../solution/players/narrating-player';
import type { Print } from '../../solution/players/narration';
import { ScriptedGame } from './scripted-game';
import type { GameListener, StartGame } from './script-reader';

export const LEGEND = 'What is known of a card: its possible colors, then ranks. ? stands for any.';

/** For --explain: seats narrating players, and says how each game ended. */
export function explainedGames(print: Print): StartGame {
  let games = 0;
  return (deck) => {
    games++;
    if (games === 1) print(LEGEND);
    print(`\n=== Game ${games}, with a deck of ${deck.length} cards ===\n`);
    return new ExplainedGame(deck, print);
  };
}

export function describeResult(result: Result): string {
  return result.ending
    ? `The game is over: ${result.ending}.\n${result}`
    : 'The game is left unfinished, so it has no result.';
}

class ExplainedGame implements GameListener {
  readonly #replay: ScriptedGame;
  readonly #print: Print;

  constructor(deck: readonly Card[], print: Print) {
    this.#replay = new ScriptedGame(
      deck,
      (name, board, seat) => new NarratingPlayer(name, board, seat, print),
      (result) => print(describeResult(result)),
    );
    this.#print = print;
  }

  get isOver(): boolean {
    return this.#replay.isOver;
  }

  move(cmd: Command): void {
    if (this.isOver) this.#print(`Ignored after the end: ${cmd}`);
    this.#replay.move(cmd);
  }

  abandon(): void {
    this.#print(describeResult(this.#replay.game.result));
  }
}
