/** A line that is not a command. The message is meant for the person who wrote the line. */
export class BadInput extends Error {
  constructor(expected: string, found: string) {
    super(`expected ${expected}, found ${found}`);
  }
}

/** Quotes the start of a word. Unusual characters become codes: a Cyrillic Ve looks like a B. */
export function quote(word: string): string {
  const start = word.replace(/^(.{20}).+/u, '$1...');
  return `"${start.replace(/[^ -~]/gu, hexCode)}"`;
}

function hexCode(character: string): string {
  return `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`;
}
