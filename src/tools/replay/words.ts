import { quote } from '../support/quote';

// A comment runs from a # that begins the line, or that no word follows directly.
const COMMENT = /(^[\s\u200B]*#|#\s|#$).*/s;
// U+200B is an invisible space that comes with text pasted from a PDF or a web page.
const WORD = /[^\s,\u200B]+/g;
const SYNONYMS = new Map([
  ['colour', 'color'],
  ['cards', 'card'],
]);

/** A line that is not a command. The message is meant for the person who wrote the line. */
export class BadInput extends Error {
  constructor(expected: string, found: string) {
    super(`expected ${expected}, found ${found}`);
  }
}

/** The words of one line, as people type them, to be taken from left to right. */
export class Words {
  readonly #words: readonly string[];
  #taken = 0;

  constructor(line: string) {
    this.#words = withoutComment(line).match(WORD) ?? [];
  }

  get atEnd(): boolean {
    return this.#taken === this.#words.length;
  }

  nextIs(spelling: string): boolean {
    return this.#next === spelling || plain(this.#next) === plain(spelling);
  }

  /** Takes the next word, and returns the choice that it spells. */
  take<T>(choices: readonly T[], expected: string): T {
    const choice = choices.find((candidate) => this.nextIs(String(candidate)));
    if (choice === undefined) throw new BadInput(expected, this.describeNext());
    this.#taken++;
    return choice;
  }

  /** Trying every spelling on each card of a deck is slow, so the right one is looked up. */
  takeRest<T>(choices: readonly T[], expected: string): T[] {
    const bySpelling = new Map(choices.map((choice) => [String(choice), choice]));
    const taken: T[] = [];
    while (!this.atEnd) {
      const exact = bySpelling.get(this.#next);
      if (exact !== undefined) this.#taken++;
      taken.push(exact ?? this.take(choices, expected));
    }
    return taken;
  }

  expect(spellings: readonly string[]): void {
    for (const spelling of spellings) this.take([spelling], `"${spelling}"`);
  }

  describeNext(): string {
    return this.atEnd ? 'the end of the line' : quote(this.#next);
  }

  get #next(): string {
    return this.#words[this.#taken] ?? '';
  }
}

export function withoutComment(line: string): string {
  return line.replace(COMMENT, '');
}

function plain(word: string): string {
  const lowerCase = word.toLowerCase();
  return SYNONYMS.get(lowerCase) ?? lowerCase;
}
