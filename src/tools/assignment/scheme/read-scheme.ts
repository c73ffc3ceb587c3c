import {
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { readText } from '../../support/files';
import { packaged } from '../../support/package';
import { POINTS, type RubricLine, Scheme, type Wording } from './scheme';

export const DEFAULT_SCHEME = packaged('docs/scheme.json');
const LESSONS = [0, 1, 2, 3, 4, 5, 6];
// A line's name heads a column of design.csv, beside these, and must not look like a formula or a remark's place.
const NO_NAME =
  /^(submission|id|score|comment|adjustment|reason|confirm|hanabirecord.*|[=+\-@'].*|.*:\d+)$/;

/** It throws the place and the cause of the first fault. */
export function readScheme(file: string): Scheme {
  const text = readText(file);
  const lineAt = (offset: number): string => `${file}:${text.slice(0, offset).split('\n').length}`;
  if (text.includes('\ufffd')) throw new Error(`${file}: this is not UTF-8; save it as UTF-8`);
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error)
    throw new Error(
      `${lineAt(error.offset)}: this is not JSON (${printParseErrorCode(error.error)}); check the commas, write quotes as "this", and numbers as 1.5`,
    );
  return schemeIn(
    new Piece(root, '', 0, (offset, cause) => new Error(`${lineAt(offset)}: ${cause}`)),
  );
}

function schemeIn(whole: Piece): Scheme {
  const at = whole.fields(['results', 'rubric']);
  // 0.3 is meant as 30%.
  const isPerCent = (share: number): boolean => share === 0 || (share >= 1 && share <= 100);
  const results = at('results').number('a share in per cent, such as 30', isPerCent);
  const lines: RubricLine[] = [];
  for (const item of at('rubric').items('a list of at least one line', (count) => count > 0))
    lines.push(lineIn(item, lines));
  return new Scheme(results, lines);
}

function lineIn(piece: Piece, earlier: readonly RubricLine[]): RubricLine {
  const at = piece.fields(['name', 'weight', 'descriptors', 'lesson', 'ru']);
  const [wording, lesson, ru] = [wordingIn(at), at('lesson'), at('ru')];
  const columnOf = ({ name }: Wording): string => name.replace(/\s/g, '').toLowerCase();
  if (NO_NAME.test(columnOf(wording)))
    at('name').refuse('another name, since design.csv cannot have a column for this one');
  if (earlier.map(columnOf).includes(columnOf(wording)))
    at('name').refuse('a name that no earlier line has');
  return {
    ...wording,
    weight: at('weight').number('a number above 0', (weight) => weight > 0 && weight < Infinity),
    lesson:
      lesson.node && lesson.number('a lesson from 0 to 6', (number) => LESSONS.includes(number)),
    ru: ru.node && wordingIn(ru.fields(['name', 'descriptors'])),
  };
}

function wordingIn(at: (name: string) => Piece): Wording {
  const isThree = (count: number): boolean => count === POINTS.length;
  const texts = at('descriptors').items('three texts, for 0, 1 and 2', isThree);
  return { name: at('name').text(), descriptors: texts.map((piece) => piece.text()) };
}

/** A piece of the file, and the way to it, such as `rubric[2].weight`. A missing one has no node. */
class Piece {
  constructor(
    readonly node: Node | undefined,
    readonly way: string,
    readonly offset: number,
    readonly errorAt: (offset: number, cause: string) => Error,
  ) {}

  /** A field that is misspelt, or written twice, would otherwise be lost in silence. */
  fields(names: readonly string[]): (name: string) => Piece {
    if (this.node?.type !== 'object') this.refuse(`an object with ${names.join(', ')}`);
    const values = new Map<unknown, Node | undefined>();
    for (const [key, value] of (this.node.children ?? []).map(({ children = [] }) => children)) {
      if (!names.includes(String(key?.value)))
        this.#inside(key, this.way).refuse(`only the fields ${names.join(', ')}`);
      if (values.has(key?.value)) this.#inside(key, this.way).refuse('each field only once');
      values.set(key?.value, value);
    }
    return (name) => this.#inside(values.get(name), this.way ? `${this.way}.${name}` : name);
  }

  items(expected: string, isRight: (count: number) => boolean): Piece[] {
    const items = this.node?.type === 'array' ? this.node.children : undefined;
    if (!items || !isRight(items.length)) this.refuse(expected);
    return items.map((item, index) => this.#inside(item, `${this.way}[${index}]`));
  }

  number(expected: string, isRight: (value: number) => boolean): number {
    const value: unknown = this.node?.value;
    return typeof value === 'number' && isRight(value) ? value : this.refuse(expected);
  }

  text(): string {
    const value: unknown = this.node?.value;
    return (
      (typeof value === 'string' && value.replace(/\s+/g, ' ').trim()) || this.refuse('a text')
    );
  }

  refuse(expected: string): never {
    const value: unknown = this.node && getNodeValue(this.node);
    const found = value === undefined ? 'nothing' : JSON.stringify(value).slice(0, 60);
    const cause = `${this.way && `${this.way}: `}expected ${expected}, found ${found}`;
    throw this.errorAt(this.offset, cause);
  }

  #inside(node: Node | undefined, way: string): Piece {
    return new Piece(node, way, node?.offset ?? this.offset, this.errorAt);
  }
}
