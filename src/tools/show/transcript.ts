// eslint-disable-next-line no-control-regex
const TOKEN = /\x1b\[([\d;?]*)([a-z])|[^]/giu;

/** What a terminal shows, as plain text. A prompt redraws its line when a key such as Backspace is pressed. */
export class Transcript {
  #above = '';
  #line: string[] = [];
  #column = 0;

  get text(): string {
    return this.#above + this.#line.join('');
  }

  write(text: string): void {
    for (const [token, number, command] of text.matchAll(TOKEN)) {
      const count = Number(number) || 1;
      if (token === '\n') [this.#above, this.#line, this.#column] = [`${this.text}\n`, [], 0];
      else if (token === '\r') this.#column = 0;
      else if (token === '\b' || command === 'D') this.#column = Math.max(this.#column - count, 0);
      else if (command === 'C') this.#column = Math.min(this.#column + count, this.#line.length);
      else if (command === 'G') this.#column = Math.min(count - 1, this.#line.length);
      else if (command === 'K' || command === 'J')
        this.#line.splice(number === '2' ? 0 : this.#column);
      else if (!command) this.#line[this.#column++] = token;
    }
  }
}
