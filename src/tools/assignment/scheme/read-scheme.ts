import { causeOf } from '../../support/cause';
import { fieldOf } from '../../support/fields';
import { readText } from '../../support/files';
import { packaged } from '../../support/package';
import { POINTS, type RubricLine, Scheme, type Wording } from './scheme';

export const DEFAULT_SCHEME = packaged('docs/scheme.json');
const LESSONS = [0, 1, 2, 3, 4, 5, 6];
// A line's name heads a column of design.csv, beside these, and must not look like a formula or a remark's place.
const NO_NAME =
  /^(submission|id|score|comment|adjustment|reason|confirm|hanabi ?record.*|[=+\-@'].*|.*:\d+)$/i;

/** A piece of the file, and the way to it, such as `rubric[2].weight`. */
interface Piece {
  readonly value: unknown;
  readonly way: string;
}

/** It throws the place and the cause of the first fault. */
export function readScheme(file: string): Scheme {
  const text = readText(file);
  try {
    if (text.includes('\ufffd')) throw new Error('this is not UTF-8; save it as UTF-8');
    return schemeIn({ value: JSON.parse(text), way: '' });
  } catch (error) {
    const position = /at position (\d+)/.exec(causeOf(error))?.[1];
    const line = position ? `:${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new Error(`${file}${line}: ${causeOf(error).replace(/\s+/g, ' ')}`, { cause: error });
  }
}

function schemeIn(whole: Piece): Scheme {
  const at = fieldsOf(whole, ['results', 'rubric']);
  const results = numberIn(
    at('results'),
    'a number from 0 to 100',
    (share) => share >= 0 && share <= 100,
  );
  const parts = itemsOf(at('rubric'), 'a list of at least one line', (count) => count > 0);
  const lines = parts.map(lineIn);
  const names = lines.map(({ name }) => name.replace(/\s/g, '').toLowerCase());
  const twin = parts[names.findIndex((name, index) => names.indexOf(name) < index)];
  if (twin)
    refuse(
      { value: fieldOf(twin.value, 'name'), way: `${twin.way}.name` },
      'a name that no earlier line has',
    );
  return new Scheme(results, lines);
}

function lineIn(piece: Piece): RubricLine {
  const at = fieldsOf(piece, ['name', 'weight', 'descriptors', 'lesson', 'ru']);
  const [wording, lesson, ru] = [wordingIn(at), at('lesson'), at('ru')];
  if (NO_NAME.test(wording.name))
    refuse(at('name'), 'another name, since design.csv cannot have a column for this one');
  return {
    ...wording,
    weight: numberIn(at('weight'), 'a number above 0', (weight) => weight > 0 && weight < Infinity),
    lesson:
      lesson.value === undefined
        ? undefined
        : numberIn(lesson, 'a lesson from 0 to 6', (number) => LESSONS.includes(number)),
    ru: ru.value === undefined ? undefined : wordingIn(fieldsOf(ru, ['name', 'descriptors'])),
  };
}

function wordingIn(at: (name: string) => Piece): Wording {
  const texts = itemsOf(
    at('descriptors'),
    'three texts, for 0, 1 and 2',
    (count) => count === POINTS.length,
  );
  return { name: textIn(at('name')), descriptors: texts.map(textIn) };
}

/** A misspelt field would otherwise be lost in silence. */
function fieldsOf(piece: Piece, names: readonly string[]): (name: string) => Piece {
  const { value, way } = piece;
  if (typeof value !== 'object' || !value || Array.isArray(value))
    refuse(piece, `an object with ${names.join(', ')}`);
  const stranger = Object.keys(value).find((name) => !names.includes(name));
  if (stranger !== undefined)
    refuse({ value: stranger, way }, `only the fields ${names.join(', ')}`);
  return (name) => ({ value: fieldOf(value, name), way: way ? `${way}.${name}` : name });
}

function itemsOf(piece: Piece, expected: string, isRight: (count: number) => boolean): Piece[] {
  const { value, way } = piece;
  if (!Array.isArray(value) || !isRight(value.length)) refuse(piece, expected);
  return value.map((item: unknown, index) => ({ value: item, way: `${way}[${index}]` }));
}

function numberIn(piece: Piece, expected: string, isRight: (value: number) => boolean): number {
  return typeof piece.value === 'number' && isRight(piece.value)
    ? piece.value
    : refuse(piece, expected);
}

function textIn(piece: Piece): string {
  const text = typeof piece.value === 'string' ? piece.value.replace(/\s+/g, ' ').trim() : '';
  return text || refuse(piece, 'a text');
}

function refuse({ value, way }: Piece, expected: string): never {
  const found = value === undefined ? 'nothing' : JSON.stringify(value).slice(0, 60);
  throw new Error(`${way && `${way}: `}expected ${expected}, found ${found}`);
}
