import { BadInput, quote } from './bad-input';

// U+200B is an invisible space that comes with text pasted from a PDF or a web page.
const WORD = /[^\s,\u200B]+/g;
// A comment runs from a # that begins the line, or that no word follows directly.
const COMMENT = /(^[\s\u200B]*#|#\s|#$).*/s;

/** The words that may stand at one place in a line, in any letter case, and what each means. */
export class Vocabulary<T> {
  private readonly meanings = new Map<string, T>();

  constructor(
    readonly description: string,
    values: readonly T[],
  ) {
    // The canonical spelling is kept too, so that most words need no change of case.
    for (const value of values) {
      this.meanings.set(String(value), value);
      this.meanings.set(String(value).toLowerCase(), value);
    }
  }

  lookUp(word: string): T | undefined {
    return this.meanings.get(word) ?? this.meanings.get(word.toLowerCase());
  }
}

/** The words of one line, without its comment, to be taken from left to right. */
export class Words {
  private readonly words: readonly string[];
  private taken = 0;

  constructor(line: string) {
    const uncommented = line.includes('#') ? line.replace(COMMENT, '') : line;
    this.words = uncommented.match(WORD) ?? [];
  }

  get atEnd(): boolean {
    return this.taken === this.words.length;
  }

  peek<T>(vocabulary: Vocabulary<T>): T | undefined {
    return vocabulary.lookUp(this.words[this.taken] ?? '');
  }

  take<T>(vocabulary: Vocabulary<T>): T {
    const meaning = this.peek(vocabulary);
    if (meaning === undefined) throw new BadInput(vocabulary.description, this.quoteNext());
    this.taken++;
    return meaning;
  }

  takeRest<T>(vocabulary: Vocabulary<T>): T[] {
    const meanings: T[] = [];
    while (!this.atEnd) meanings.push(this.take(vocabulary));
    return meanings;
  }

  takeLast<T>(vocabulary: Vocabulary<T>): T {
    const meaning = this.take(vocabulary);
    if (!this.atEnd) throw new BadInput('the end of the line', this.quoteNext());
    return meaning;
  }

  quoteNext(): string {
    const word = this.words[this.taken];
    return word === undefined ? 'the end of the line' : quote(word);
  }
}
