/** A line that is not a command. The message is meant for the person who wrote the line. */
export class BadInput extends Error {
  constructor(expected: string, found: string) {
    super(`expected ${expected}, found ${found}`);
  }
}

/** The words of one line, to be taken from left to right. */
export class Words {
  readonly #words: readonly string[];
  #taken = 0;

  constructor(line: string) {
    this.#words = line.match(/\S+/g) ?? [];
  }

  get atEnd(): boolean {
    return this.#taken === this.#words.length;
  }

  nextIs(spelling: string): boolean {
    return this.next() === spelling;
  }

  /** Takes the next word, and returns the choice that it spells. */
  take<T>(choices: readonly T[], expected: string): T {
    const choice = choices.find((candidate) => this.nextIs(String(candidate)));
    if (choice === undefined) throw new BadInput(expected, this.describeNext());
    this.#taken++;
    return choice;
  }

  takeRest<T>(choices: readonly T[], expected: string): T[] {
    const taken: T[] = [];
    while (!this.atEnd) taken.push(this.take(choices, expected));
    return taken;
  }

  expect(spellings: readonly string[]): void {
    for (const spelling of spellings) this.take([spelling], `"${spelling}"`);
  }

  describeNext(): string {
    return this.atEnd ? 'the end of the line' : `"${this.next()}"`;
  }

  protected next(): string {
    return this.#words[this.#taken] ?? '';
  }
}
