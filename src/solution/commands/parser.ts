import { MIN_DECK_SIZE } from '../board/board';
import { Card, COLORS, initialOf, RANKS } from '../board/card';
import { POSITIONS } from '../board/hand';
import type { Command } from './command';
import { DropCard } from './drop-card';
import { PlayCard } from './play-card';
import { TellColor, TellRank } from './tell';
import { BadInput, type Words } from './words';

export const START = 'Start';
export const START_PHRASE = [START, 'new', 'game', 'with', 'deck'];

type ReadMove = (words: Words) => Command;

/** Only these two tables know what kinds of move there are. From here on, the object knows. */
const MOVES: Record<string, ReadMove> = {
  Play: (words) => new PlayCard(readPosition(words)),
  Drop: (words) => new DropCard(readPosition(words)),
  Tell: (words) => readByTable(words, HINTS, A_HINT),
};

const HINTS: Record<string, ReadMove> = {
  color: (words) => new TellColor(words.take(COLORS, A_COLOR), readPositions(words)),
  rank: (words) => new TellRank(words.take(RANKS, A_RANK), readPositions(words)),
};

export const VERBS = Object.keys(MOVES);

const A_HINT = oneOf(Object.keys(HINTS).map((word) => `"${word}"`));
const A_COLOR = `a color (${COLORS.join(', ')})`;
const A_RANK = `a rank (${range(RANKS)})`;
const A_POSITION = `a position (${range(POSITIONS)})`;
const A_CARD = `a card (${oneOf(COLORS.map(initialOf))}, then ${range(RANKS)})`;

/** Reads a move such as `Play card 0`. */
export function readCommand(words: Words): Command {
  return readByTable(words, MOVES, oneOf(VERBS));
}

/** Reads `Start new game with deck R1 G2 B3 ...`, and returns the deck. */
export function readStart(words: Words): Card[] {
  words.expect(START_PHRASE);
  return readDeck(words);
}

export function readDeck(words: Words): Card[] {
  const deck = words.takeRest(Card.ALL, A_CARD);
  if (deck.length < MIN_DECK_SIZE) {
    throw new BadInput(`a deck of at least ${MIN_DECK_SIZE} cards`, String(deck.length));
  }
  return deck;
}

/** The next word picks the function that reads the rest of the line. */
function readByTable(words: Words, table: Record<string, ReadMove>, expected: string): Command {
  const row = Object.entries(table).find(([word]) => words.nextIs(word));
  if (!row) throw new BadInput(expected, words.describeNext());
  const [word, readRest] = row;
  words.expect([word]);
  return readRest(words);
}

function readPosition(words: Words): number {
  words.expect(['card']);
  const position = words.take(POSITIONS, A_POSITION);
  if (!words.atEnd) throw new BadInput('the end of the line', words.describeNext());
  return position;
}

function readPositions(words: Words): number[] {
  words.expect(['for', 'cards']);
  return words.takeRest(POSITIONS, A_POSITION);
}

export function oneOf(choices: readonly string[]): string {
  return `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
}

function range(numbers: readonly number[]): string {
  return `${numbers[0]} to ${numbers.at(-1)}`;
}
