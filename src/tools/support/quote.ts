/** Quotes the first 20 characters of a word. */
export function quote(word: string): string {
  return `"${withHexCodes(word.replace(/^(.{20}).+/su, '$1...'))}"`;
}

/** Spells out all but printable ASCII, since a Cyrillic Ve looks just like a B. */
export function withHexCodes(text: string): string {
  return text.replace(/[^ -~]/gu, (character) => {
    const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
    return `<U+${code}>`;
  });
}
