import { Card, COLORS, RANKS } from './card';
import { type Command, DropCard, PlayCard, TellColor, TellRank } from './commands';
import { POSITIONS } from './hand';

export function isStart(line: string): boolean {
  return line.startsWith('Start new game with deck ');
}

export function parseDeck(line: string): Card[] {
  const words = line.split(' ').slice(5); // after `Start new game with deck`
  return words.map((word) => parseCard(word));
}

/** `commandFor` reads only some words. To check the others, print the command and compare. */
export function parseMove(line: string): Command {
  const cmd = commandFor(line.split(' '));
  if (cmd === undefined || `${cmd}` !== line) throw new Error(`This is not a move: ${line}`);
  return cmd;
}

/** The only code that knows the kinds of move. */
function commandFor(words: readonly string[]): Command | undefined {
  if (words[0] === 'Play') return new PlayCard(parsePosition(words[2]));
  if (words[0] === 'Drop') return new DropCard(parsePosition(words[2]));
  if (words[0] !== 'Tell') return undefined;
  const positions = words.slice(5).map((word) => parsePosition(word)); // after `for cards`
  for (const color of COLORS) if (words[2] === color) return new TellColor(color, positions);
  for (const rank of RANKS) if (words[2] === `${rank}`) return new TellRank(rank, positions);
  return undefined;
}

function parseCard(word: string): Card {
  for (const card of Card.ALL) if (word === card.toString()) return card;
  throw new Error(`Expected a card, found ${word}.`);
}

function parsePosition(word: string | undefined): number {
  for (const position of POSITIONS) if (word === `${position}`) return position;
  throw new Error(`Expected a position, found ${word ?? 'nothing'}.`);
}
