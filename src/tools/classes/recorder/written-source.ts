// A function that is printed must show what the student wrote, and nothing that the recorder added.
import { asCode } from './insertions';

const MARK = '__source:';

/** A statement that does nothing, and holds a function's text. */
export function sourceMarkOf(text: string): string {
  return `${asCode(MARK + text)};`;
}

export function showSourcesAsWritten(): void {
  const toString: () => string = Reflect.get(Function.prototype, 'toString');
  const marked = new RegExp(String.raw`"${MARK}(\\.|[^"\\])*"`);
  Function.prototype.toString = function (this: unknown): string {
    const code = toString.call(this);
    const [written] = marked.exec(code) ?? [];
    return written ? String(JSON.parse(written)).slice(MARK.length) : code;
  };
}
