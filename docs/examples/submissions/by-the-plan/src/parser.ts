import { Card } from './card';
import { type Command, DropCard, PlayCard, TellColor, TellRank } from './commands';

export function isStart(line: string): boolean {
  return line.split(' ')[0] === 'Start';
}

export function parseDeck(line: string): Card[] {
  const words = line.split(' ').slice(5);
  return words.map((word) => new Card(word[0], Number(word[1])));
}

/** The only code that knows the kinds of move. */
export function parseMove(line: string): Command {
  const words = line.split(' ');
  const positions = words.slice(5).map((word) => Number(word));
  if (words[0] === 'Play') return new PlayCard(Number(words[2]));
  if (words[0] === 'Drop') return new DropCard(Number(words[2]));
  if (words[1] === 'color') return new TellColor(words[2][0], positions);
  if (words[1] === 'rank') return new TellRank(Number(words[2]), positions);
  throw new Error(`This is not a move: ${line}`);
}
