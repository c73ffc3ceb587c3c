import type { View } from '../../../solution/view';
import type { Command } from '../../../solution/commands';
import { Words } from '../../replay/words';
import type { GameController } from '../../replay/game-controller';
import type { Random } from '../../players/random';
import { parseDeck } from '../../replay/parse';
import { Ruleset } from '../../replay/ruleset';
import { startLine } from '../../replay/script';

export type Language = 'en' | 'ru';

/** What a program may wrongly do with a new line, in place of the move that it stands for. */
export type Misreading = (line: string, view: View) => Command | undefined;

/** One new rule. A subclass adds it to the plain rules, and says how to set it as a task. */
export abstract class Change extends Ruleset {
  /** Which of the texts tells of it. */
  abstract readonly kind: string;

  /** What fills the gaps in that text. */
  abstract words(language: Language): Record<string, string | number>;

  /** Small games, each about one point, as their lines. The first is the text's worked game. */
  abstract cases(): Record<string, readonly string[]>;

  /** A move that brings the new rule into play, if there is a good one now. */
  abstract suggest(game: GameController, random: Random, mayGamble: boolean): Command | undefined;

  /** A move that ends the game through the new rule, if a move can. */
  blunder(_game: GameController, _random: Random): Command | undefined {
    return undefined;
  }

  /** The wrong answers that an unseen game must tell from the right one, beside those of any change. */
  misreadings(_isLevelOne: boolean): Misreading[] {
    return [];
  }

  /** The parser has a closed table, so a new line is read before it is asked. */
  override readMove(line: string): Command {
    return this.readNewMove(new Words(line)) ?? super.readMove(line);
  }

  readNewMove(_words: Words): Command | undefined {
    return undefined;
  }
}

/** The Start line of a case. Each part is some cards. */
export function startWith(...parts: string[]): string {
  return startLine(parseDeck(parts.join(' ')));
}
