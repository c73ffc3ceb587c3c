import { Card, COLORS, RANKS } from '../board/card';
import { MIN_DECK_SIZE } from '../board/deck';
import { POSITIONS } from '../board/hand';
import { BadInput } from './bad-input';
import type { Command } from './command';
import { DropCard } from './drop-card';
import { PlayCard } from './play-card';
import { type Tell, TellColor, TellRank } from './tell';
import { Vocabulary, Words } from './words';

const START_PHRASE = ['Start', 'new', 'game', 'with', 'deck'];

const START_WORDS = START_PHRASE.map((word) => new Vocabulary(`"${word}"`, [word]));
const MOVE_WORD = new Vocabulary('Play, Drop or Tell', ['Play', 'Drop', 'Tell'] as const);
const SUBJECT_WORD = new Vocabulary('"color" or "rank"', ['color', 'colour', 'rank'] as const);
const FOR_WORD = new Vocabulary('"for"', ['for']);
const CARD_WORD = new Vocabulary('"card" or "cards"', ['card', 'cards']);

const CARD = new Vocabulary('a card (R, G, B, W or Y, then 1 to 5)', Card.ALL);
const COLOR = new Vocabulary(`a color (${COLORS.join(', ')})`, COLORS);
const RANK = new Vocabulary('a rank (1 to 5)', RANKS);
const POSITION = new Vocabulary('a position (0 to 4)', POSITIONS);

/** Parses a move such as `Play card 0`. */
export function parseCommand(line: string): Command {
  return readCommand(new Words(line));
}

/** Parses a list of cards such as `R1 G2 B3 ...`. */
export function parseDeck(cards: string): Card[] {
  return readDeck(new Words(cards));
}

export function startLine(deck: readonly Card[]): string {
  return [...START_PHRASE, ...deck].join(' ');
}

export function readStart(words: Words): Card[] {
  for (const word of START_WORDS) words.take(word);
  return readDeck(words);
}

/** The only place that asks what kind of move a line is. From here on, the object knows. */
export function readCommand(words: Words): Command {
  switch (words.take(MOVE_WORD)) {
    case 'Play':
      return new PlayCard(readPosition(words));
    case 'Drop':
      return new DropCard(readPosition(words));
    case 'Tell':
      return readTell(words);
  }
}

function readTell(words: Words): Tell {
  return words.take(SUBJECT_WORD) === 'rank'
    ? new TellRank(words.take(RANK), readPositions(words))
    : new TellColor(words.take(COLOR), readPositions(words));
}

function readPosition(words: Words): number {
  words.take(CARD_WORD);
  return words.takeLast(POSITION);
}

function readPositions(words: Words): number[] {
  words.take(FOR_WORD);
  words.take(CARD_WORD);
  return words.takeRest(POSITION);
}

function readDeck(words: Words): Card[] {
  const deck = words.takeRest(CARD);
  if (deck.length < MIN_DECK_SIZE) {
    throw new BadInput(`a deck of at least ${MIN_DECK_SIZE} cards`, String(deck.length));
  }
  return deck;
}
