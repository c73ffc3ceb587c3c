import { Words } from '../../solution/commands/words';
import { quote } from '../support/quote';

// A comment runs from a # that begins the line, or that no word follows directly.
const COMMENT = /(^[\s\u200B]*#|#\s|#$).*/s;
// U+200B is an invisible space that comes with text pasted from a PDF or a web page.
const SEPARATOR = /[,\u200B]/g;
const SYNONYMS = new Map([
  ['colour', 'color'],
  ['cards', 'card'],
]);

/** Words as people type them. The solution's parser reads these as it reads its own. */
export class LenientWords extends Words {
  constructor(line: string) {
    super(withoutComment(line).replace(SEPARATOR, ' '));
  }

  override nextIs(spelling: string): boolean {
    return super.nextIs(spelling) || plain(this.next()) === plain(spelling);
  }

  /** Trying every spelling on each card of a deck is slow, so the right one is looked up. */
  override takeRest<T>(choices: readonly T[], expected: string): T[] {
    const bySpelling = new Map(choices.map((choice) => [String(choice), [choice]]));
    const taken: T[] = [];
    while (!this.atEnd) taken.push(this.take(bySpelling.get(this.next()) ?? choices, expected));
    return taken;
  }

  override describeNext(): string {
    return this.atEnd ? super.describeNext() : quote(this.next());
  }
}

export function withoutComment(line: string): string {
  return line.replace(COMMENT, '');
}

function plain(word: string): string {
  const lowerCase = word.toLowerCase();
  return SYNONYMS.get(lowerCase) ?? lowerCase;
}
