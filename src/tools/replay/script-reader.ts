import type { Card } from '../../solution/card';
import type { Command } from '../../solution/commands';
import { oneOf, readStart, START } from './parse';
import { BadInput, Words } from './words';
import { hiddenLinesIn, holdsDeck, isDamagedStart } from './damage';
import { PLAIN_RULES } from './ruleset';

export const MAX_LINE_LENGTH = 1_000_000;
const REMEMBERED = { lines: 2000, length: 100 };

/** Whoever is handed the moves of one game. */
export interface GameListener {
  readonly isOver: boolean;
  move(cmd: Command): void;
  /** Called if the game is cut short, with the bad input that was the cause, if any was. */
  abandon?(problem?: Problem): void;
}

/** Games are numbered from 1. One whose Start is damaged has a number too. */
export type StartGame = (deck: readonly Card[], number: number) => GameListener;

export interface Problem {
  readonly severity: 'warning' | 'error';
  readonly line: number;
  readonly message: string;
}

/** Feeds the lines of one input to the parser, and recovers from bad ones. */
export class ScriptReader {
  readonly #start: StartGame;
  readonly #report: (problem: Problem) => void;
  /** A file has only a few hundred different moves, and a command never changes. */
  readonly #knownMoves = new Map<string, Command>();
  #game: GameListener | undefined;
  #isSkipping = false;
  #line = 0;
  #games = 0;
  #title: { readonly line: number; readonly word: string } | undefined;

  constructor(
    start: StartGame,
    report: (problem: Problem) => void,
    readonly rules = PLAIN_RULES,
  ) {
    this.#start = start;
    this.#report = report;
  }

  get games(): number {
    return this.#games;
  }

  read(text: string): void {
    const known = this.#knownMoves.get(text);
    if (known && this.#game) {
      this.#line++;
      this.#game.move(known);
    } else {
      const lines = text.length > MAX_LINE_LENGTH ? [text] : hiddenLinesIn(text);
      for (const line of lines) this.#readNew(line);
    }
  }

  end(): void {
    const isAboveFirstStart = !this.#game && !this.#isSkipping;
    this.#leaveGame();
    if (this.#title && isAboveFirstStart) {
      const message = `expected ${START}, found ${this.#title.word}; the input holds no game`;
      this.#report({ severity: 'error', line: this.#title.line, message });
    }
  }

  #readNew(text: string): void {
    this.#line++;
    try {
      this.#interpret(text, new Words(text));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      if (isDamagedStart(text)) this.#games++;
      this.#skipToNextStart(error.message);
    }
  }

  #interpret(text: string, words: Words): void {
    const isStart = words.nextIs(START);
    if (this.#isSkipping && !isStart) return this.#refuseDeckIn(text, words);
    if (text.length > MAX_LINE_LENGTH) {
      const found = `a longer line from ${words.describeNext()}`;
      throw new BadInput('at most a million characters', found);
    }
    if (isStart) return this.#readStart(words);
    if (this.rules.verbs.some((verb) => words.nextIs(verb))) return this.#readMove(text, words);
    if (words.atEnd) return;
    if (this.#game) throw new BadInput(oneOf([START, ...this.rules.verbs]), words.describeNext());
    this.#refuseDeckIn(text, words);
    this.#skipTitle(words.describeNext());
  }

  #readStart(words: Words): void {
    const deck = readStart(words);
    this.#leaveGame();
    this.#game = this.#start(deck, ++this.#games);
    this.#isSkipping = false;
  }

  #readMove(text: string, words: Words): void {
    if (!this.#game) throw new BadInput(`${START} before any move`, words.describeNext());
    const cmd = this.rules.readMove(text);
    if (this.#knownMoves.size < REMEMBERED.lines && text.length < REMEMBERED.length) {
      // A copy, since a slice of a string keeps the whole of that string in memory.
      this.#knownMoves.set(structuredClone(text), cmd);
    }
    this.#game.move(cmd);
  }

  /** No game is skipped in silence. */
  #refuseDeckIn(text: string, words: Words): void {
    if (holdsDeck(text)) {
      throw new BadInput(`${START} on a line that holds a deck`, words.describeNext());
    }
  }

  #skipTitle(word: string): void {
    if (this.#title) return;
    this.#title = { line: this.#line, word };
    const message = `${word} is not a command; skipping it as a title`;
    this.#report({ severity: 'warning', line: this.#line, message });
  }

  /** Skipping only the bad line would hand every later move to the wrong player. */
  #skipToNextStart(cause: string): void {
    const effect =
      this.#game && !this.#game.isOver
        ? 'the game in progress is dropped'
        : `skipping to the next ${START}`;
    this.#leaveGame({ severity: 'error', line: this.#line, message: cause });
    this.#isSkipping = true;
    this.#report({ severity: 'error', line: this.#line, message: `${cause}; ${effect}` });
  }

  #leaveGame(problem?: Problem): void {
    if (this.#game && !this.#game.isOver) this.#game.abandon?.(problem);
    this.#game = undefined;
  }
}

export function readGamesIn(text: string, start: StartGame, rules = PLAIN_RULES): Problem[] {
  const problems: Problem[] = [];
  const reader = new ScriptReader(start, (problem) => problems.push(problem), rules);
  for (const line of text.split(/\r\n?|\n/)) reader.read(line);
  reader.end();
  return problems;
}
