import type { Command } from '../../solution/commands';
import type { GameController } from './game-controller';
import { NarratingPlayer, type Print } from '../../solution/players';
import type { CreatePlayer } from '../../solution/replay';
import { PLAIN_RULES } from './ruleset';
import type { StartGame } from './script-reader';
import { ScriptedGame } from './scripted-game';

export const LEGEND = 'What is known of a card: its possible colors, then ranks. ? stands for any.';

/** For --explain: seats narrating players, and says how each game ended. */
export function explainedGames(print: Print, rules = PLAIN_RULES): StartGame {
  let games = 0;
  return (deck) => {
    games++;
    if (games === 1) print(LEGEND);
    print(`\n=== Game ${games}, with a deck of ${deck.length} cards ===\n`);
    return new ExplainedGame(rules.deal(deck, narratingPlayer(print)), print);
  };
}

export function narratingPlayer(print: Print): CreatePlayer {
  return (name, board, seat) => new NarratingPlayer(name, board, seat, print);
}

export function describeResult({ result, isOver }: GameController): string {
  return isOver
    ? `The game is over: ${result.ending ?? 'the new rule ends it'}.\n${result}`
    : 'The game is left unfinished, so it has no result.';
}

class ExplainedGame extends ScriptedGame {
  override move(cmd: Command): void {
    if (this.isOver) this.print(`Ignored after the end: ${cmd}`);
    super.move(cmd);
  }

  abandon(): void {
    this.report();
  }

  protected override report(): void {
    this.print(describeResult(this.game));
  }
}
