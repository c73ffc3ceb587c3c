import type ts from 'typescript';

/** Texts that are to be put into a source file. None has a line break, so every line keeps its number. */
export class Insertions {
  readonly #all: [position: number, text: string][] = [];

  add(position: number, text: string): void {
    this.#all.push([position, text]);
  }

  /** It comes before all that has been added at this position. */
  addFirst(position: number, text: string): void {
    this.#all.unshift([position, text]);
  }

  /** The outer nodes are visited first, so their texts must close last. */
  around(
    node: ts.Node,
    before: string,
    after: string,
    from = node.getStart(),
    to = node.end,
  ): void {
    this.add(from, from === to ? before + after : before);
    if (from < to) this.addFirst(to, after);
  }

  hasAnyIn({ pos, end }: ts.Node): boolean {
    return this.#all.some(([position]) => pos < position && position < end);
  }

  into(source: string): string {
    let [text, copied] = ['', 0];
    for (const [position, inserted] of this.#all.toSorted(([one], [other]) => one - other)) {
      text += source.slice(copied, position) + inserted;
      copied = position;
    }
    return text + source.slice(copied);
  }
}

/** A value as code. TypeScript counts two more characters as line breaks than JSON does. */
export function asCode(value: unknown): string {
  return JSON.stringify(value).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
}
