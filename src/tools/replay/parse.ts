import type { Card } from '../../solution/board/card';
import type { Command } from '../../solution/commands/command';
import { readCommand, readDeck } from '../../solution/commands/parser';
import { LenientWords } from './lenient-words';

/** Parses a move such as `Play card 0`. */
export function parseCommand(line: string): Command {
  return readCommand(new LenientWords(line));
}

/** Parses a list of cards such as `R1 G2 B3 ...`. */
export function parseDeck(cards: string): Card[] {
  return readDeck(new LenientWords(cards));
}
