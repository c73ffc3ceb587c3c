import { MIN_DECK_SIZE } from '../board/board';
import { Card, COLORS, initialOf, RANKS } from '../board/card';
import { POSITIONS } from '../board/hand';
import type { Command } from './command';
import { DropCard } from './drop-card';
import { PlayCard } from './play-card';
import { type Tell, TellColor, TellRank } from './tell';
import { BadInput, type Words } from './words';

export const START = 'Start';
export const START_PHRASE = [START, 'new', 'game', 'with', 'deck'];

/** The only place that asks what kind of move a line is. From here on, the object knows. */
const MOVES: Record<string, (words: Words) => Command> = {
  Play: (words) => new PlayCard(readPosition(words)),
  Drop: (words) => new DropCard(readPosition(words)),
  Tell: readTell,
};

export const VERBS = Object.keys(MOVES);

const A_COLOR = `a color (${COLORS.join(', ')})`;
const A_RANK = `a rank (${range(RANKS)})`;
const A_POSITION = `a position (${range(POSITIONS)})`;
const A_CARD = `a card (${oneOf(COLORS.map(initialOf))}, then ${range(RANKS)})`;

/** Reads a move such as `Play card 0`. */
export function readCommand(words: Words): Command {
  for (const [verb, readMove] of Object.entries(MOVES)) {
    if (words.nextIs(verb)) {
      words.expect([verb]);
      return readMove(words);
    }
  }
  throw new BadInput(oneOf(VERBS), words.describeNext());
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

function readTell(words: Words): Tell {
  return words.take(['color', 'rank'], '"color" or "rank"') === 'color'
    ? new TellColor(words.take(COLORS, A_COLOR), readPositions(words))
    : new TellRank(words.take(RANKS, A_RANK), readPositions(words));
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
