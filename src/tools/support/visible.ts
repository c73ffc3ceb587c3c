import { withHexCodes } from './quote';

const INVISIBLE = /\p{C}|[^\P{Z} ]/gu;
const WORD = /[\p{L}\p{N}]+/gu;
// The Cyrillic and Greek letters that have a Latin twin.
const LOOK_ALIKE = /[АВЕКМНОРСТУХІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧον]/gu;

/** Any language stays readable. Codes stand only for what is invisible, or passes for Latin. */
export function visible(text: string): string {
  return text.replace(WORD, unmasked).replace(INVISIBLE, withHexCodes);
}

export function clip(line: string, length: number): string {
  return line.length > length ? `${line.slice(0, length)}...` : line;
}

/** The index of the first character at which two lines differ. */
export function columnOf(one: string | undefined, other: string | undefined): number | undefined {
  if (one === undefined || other === undefined || one === other) return undefined;
  let column = 0;
  while (one[column] === other[column]) column++;
  return column;
}

/** A look-alike deceives only in a word that holds Latin letters or digits, as in a card. */
function unmasked(word: string): string {
  return /^[a-z0-9]+$/i.test(word.replace(LOOK_ALIKE, ''))
    ? word.replace(LOOK_ALIKE, withHexCodes)
    : word;
}
