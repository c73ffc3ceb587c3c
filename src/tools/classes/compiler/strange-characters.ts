// Characters that look right, and come from another keyboard layout or from a word processor.
import type ts from 'typescript';
import { messageOf } from './diagnostics';

const PLAIN = new Map(
  Object.entries({
    '‘': "'",
    '’': "'",
    '“': '"',
    '”': '"',
    '«': '"',
    '»': '"',
    '–': '-',
    '—': '-',
    '−': '-',
  }),
);
const [CYRILLIC, LATIN] = ['аеорсухАВЕКМНОРСТХ', 'aeopcyxABEKMHOPCTX'];

/** `code` is the line of the error, with its texts and comments emptied. */
export function strangeCharacterIn(code: string, error: ts.Diagnostic): string | undefined {
  const mark = Array.from(code).find((one) => PLAIN.has(one));
  if (mark)
    return `This line has the character ${mark}, which code cannot use. Type ${PLAIN.get(mark)} in its place.`;
  // The name that the compiler suggests may be the one with the wrong letter.
  for (const [, name = ''] of messageOf(error).matchAll(/'(#?[\p{L}\d_]+)'/gu)) {
    const letters = name.match(/\p{Script=Cyrillic}/gu) ?? [];
    const [letter] = letters;
    if (letter && letters.every((one) => CYRILLIC.includes(one)))
      return `In \`${name}\`, the letter ${letter} is Cyrillic. It only looks like the Latin ${LATIN.charAt(CYRILLIC.indexOf(letter))}. Type the name again.`;
  }
  return undefined;
}
