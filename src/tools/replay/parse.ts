// The grammar of the solution's parser, for lines as people type them, and with careful messages.
import { MIN_DECK_SIZE } from '../../solution/board';
import { Card, COLORS, RANKS } from '../../solution/card';
import { type Command, DropCard, PlayCard, TellColor, TellRank } from '../../solution/commands';
import { POSITIONS } from '../../solution/hand';
import { BadInput, Words } from './words';

export const START = 'Start';
export const START_PHRASE = [START, 'new', 'game', 'with', 'deck'];
export const VERBS = ['Play', 'Drop', 'Tell'] as const;

const A_VERB = oneOf(VERBS);
const A_COLOR = `a color (${COLORS.join(', ')})`;
const A_RANK = `a rank (${range(RANKS)})`;
const A_POSITION = `a position (${range(POSITIONS)})`;
const A_DECK = `a deck of at least ${MIN_DECK_SIZE} cards`;
const A_CARD = `a card (${oneOf(COLORS.map((color) => color.charAt(0)))}, then ${range(RANKS)})`;

/** Parses a move such as `Play card 0`. */
export function parseCommand(line: string): Command {
  return readCommand(new Words(line));
}

/** Parses a list of cards such as `R1 G2 B3 ...`. */
export function parseDeck(cards: string): Card[] {
  return readDeck(new Words(cards));
}

export function readCommand(words: Words): Command {
  switch (words.take(VERBS, A_VERB)) {
    case 'Play':
      return new PlayCard(readPosition(words));
    case 'Drop':
      return new DropCard(readPosition(words));
    case 'Tell':
      return readHint(words);
  }
}

/** Reads `Start new game with deck R1 G2 B3 ...`, and returns the deck. */
export function readStart(words: Words): Card[] {
  words.expect(START_PHRASE);
  return readDeck(words);
}

function readDeck(words: Words): Card[] {
  const deck = words.takeRest(Card.ALL, A_CARD);
  if (deck.length < MIN_DECK_SIZE) throw new BadInput(A_DECK, String(deck.length));
  return deck;
}

function readHint(words: Words): Command {
  if (words.take(['color', 'rank'], '"color" or "rank"') === 'color') {
    return new TellColor(words.take(COLORS, A_COLOR), readPositions(words));
  }
  return new TellRank(words.take(RANKS, A_RANK), readPositions(words));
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
