// JavaScript has no compiler to stop a beginner's slip, so the API checks what it is handed.
import { inspect } from 'node:util';
import { Card, COLORS, RANKS } from '../../solution/card';
import { POSITIONS } from '../../solution/hand';
import { type Command, Tell, TellColor, TellRank } from '../../solution/commands';
import { fieldOf } from '../support/fields';
import { parseDeck } from './parse';

/** The deck itself or, if it was given as text, the cards that it names. */
export function checkedDeck(deck: readonly Card[]): readonly Card[] {
  const given: unknown = deck;
  if (typeof given === 'string') return parseDeck(given);
  if (!Array.isArray(given)) throw unexpected('a deck, such as parseDeck() returns', given);
  if (given.every((item) => typeof item === 'string')) return parseDeck(given.join(' '));
  for (const item of given) if (!isCard(item)) throw unexpected('a Card in the deck', item);
  return deck;
}

/** A replay carries out the same few commands again and again. */
const checked = new WeakSet<Command>();

/** It asks for the class, since a method in each command would put these checks in the solution. */
export function checkCommand(cmd: Command): void {
  if (checked.has(cmd)) return;
  if (typeof fieldOf(cmd, 'execute') !== 'function') {
    throw unexpected('a Command, such as new PlayCard(0)', cmd);
  }
  if (cmd instanceof TellColor) checkOneOf(COLORS, 'a color', cmd.color);
  if (cmd instanceof TellRank) checkOneOf(RANKS, 'a rank', cmd.rank);
  if (cmd instanceof Tell) {
    for (const position of cmd.positions) checkOneOf(POSITIONS, 'a position', position);
  }
  checked.add(cmd);
}

export function unexpected(expected: string, found: unknown): TypeError {
  return new TypeError(`Expected ${expected}, found ${inspect(found, { depth: 0 })}.`);
}

function checkOneOf(choices: readonly unknown[], name: string, value: unknown): void {
  if (choices.includes(value)) return;
  throw unexpected(`${name} (${choices.map((choice) => inspect(choice)).join(', ')})`, value);
}

function isCard(item: unknown): boolean {
  if (item instanceof Card) return true;
  if (typeof item !== 'object' || item === null || !('color' in item && 'rank' in item))
    return false;
  return COLORS.some((color) => color === item.color) && RANKS.some((rank) => rank === item.rank);
}
