import { stripVTControlCharacters } from 'node:util';
import { MIN_DECK_SIZE } from '../../solution/board';
import { Card } from '../../solution/card';
import { readCommand, readStart, START } from './parse';
import { BadInput, withoutComment, Words } from './words';

const CARD = new RegExp(`(?<![a-z0-9])(${Card.ALL.join('|')})(?![a-z0-9])`, 'gi');
// Word processors end lines with these. In other files they are white space between words.
const RARE_LINE_END = /[\v\f\u0085\u2028\u2029]/;

/** Whether a line is a damaged Start. Color codes and the zeros of UTF-16 do not hide its cards. */
export function holdsDeck(line: string): boolean {
  const text = stripVTControlCharacters(withoutComment(line)).replaceAll('\0', '');
  return (text.match(CARD) ?? []).length >= MIN_DECK_SIZE;
}

/** Whether a bad line was meant to begin a game. One that begins with a card only goes on with a deck. */
export function isDamagedStart(line: string): boolean {
  return new Words(line).nextIs(START) || (holdsDeck(line) && line.trimStart().search(CARD) > 0);
}

/** Splits a text at rare line ends, if a whole command stands after one of them. */
export function hiddenLinesIn(text: string): string[] {
  if (!RARE_LINE_END.test(text)) return [text];
  const lines = text.split(RARE_LINE_END);
  const later = lines.filter((line) => line.trim() !== '').slice(1);
  return later.some(isWholeCommand) ? lines : [text];
}

function isWholeCommand(line: string): boolean {
  const words = new Words(line);
  const read = words.nextIs(START) ? readStart : readCommand;
  try {
    read(words);
    return true;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return false;
  }
}
