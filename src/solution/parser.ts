import { Card, COLORS, RANKS } from './card';
import { type Command, DropCard, PlayCard, TellColor, TellRank } from './commands';
import { POSITIONS } from './hand';

export function isStart(line: string): boolean {
  return line.startsWith('Start new game with deck ');
}

export function parseDeck(line: string): Card[] {
  const words = line.split(' ').slice(5);
  return words.map((word) => parseCard(word));
}

/** A move must print as the line that it came from. That checks all the other words. */
export function parseMove(line: string): Command {
  const cmd = commandFor(line.split(' '));
  if (cmd?.toString() !== line) throw new Error(`This is not a move: ${line}`);
  return cmd;
}

/** The only code that knows the kinds of move. */
function commandFor(words: readonly string[]): Command | undefined {
  if (words[0] === 'Play') return new PlayCard(parsePosition(words[2]));
  if (words[0] === 'Drop') return new DropCard(parsePosition(words[2]));
  const positions = words.slice(5).map((word) => parsePosition(word));
  for (const color of COLORS) if (words[2] === color) return new TellColor(color, positions);
  for (const rank of RANKS) if (words[2] === `${rank}`) return new TellRank(rank, positions);
  return undefined;
}

function parseCard(word: string): Card {
  for (const card of Card.ALL) if (word === card.toString()) return card;
  throw new Error(`This is not a card: ${word}`);
}

function parsePosition(word = ''): number {
  for (const position of POSITIONS) if (word === `${position}`) return position;
  throw new Error(`This is not a position: ${word}`);
}
