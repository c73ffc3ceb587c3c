import { isUtf8 } from 'node:buffer';
import Papa from 'papaparse';
import { readBytes } from './files';

const BYTE_ORDER_MARK = '\ufeff';
const MAX_TITLE_LINES = 50;
// Excel takes a cell that begins with =, +, - or @ for a formula. Some locales split at `;`.
const FORMULA = /(^|[;\n])(?=(?:[^\S\n]|["'])*[=+\-@])/g;
const GUARDED_FORMULA = /(^|[;\n])'(?=[\s"']*[=+\-@])/g;

export interface CsvRow {
  /** Its number in a spreadsheet. */
  readonly number: number;
  readonly cells: readonly string[];
  /** As it stands in the file, with its line end. */
  readonly text: string;
}

/** Cells are given by their columns. A column that the table lacks is added at its end. */
export interface CsvEdits {
  /** A row with no cells is deleted. */
  readonly changed: ReadonlyMap<CsvRow, ReadonlyMap<string, string> | undefined>;
  readonly added?: readonly ReadonlyMap<string, string>[];
  /** These are added even if they stay blank. */
  readonly columns?: readonly string[];
  readonly dropped?: readonly string[];
}

/** A table as a spreadsheet saves it: with commas, semicolons or tabs, and perhaps with a title. */
export class Csv {
  readonly header: readonly string[];
  /** The rows below the header that are not blank. */
  readonly rows: readonly CsvRow[];
  readonly #title: string;
  /** The header, and every row below it. */
  readonly #lines: readonly CsvRow[];
  readonly #names: readonly string[];
  readonly #delimiter: string;

  /** The header is the first line that holds the `needed` columns. A list stands for any of its names. */
  constructor(
    readonly file: string,
    needed: readonly (string | readonly string[])[],
    advice = '',
    text = utf8In(file),
  ) {
    const { start, number, delimiter, missing } = likeliestHeaderIn(
      text,
      needed.map((names) => [names].flat()),
    );
    if (missing[0])
      throw new Error(`${file} has no column "${missing[0].join('" or "')}"${advice}`);
    this.#delimiter = delimiter;
    this.#title = text.slice(0, start);
    this.#lines = this.#parse(text.slice(start), number);
    this.header = this.#lines[0]?.cells.map((name) => name.trim()) ?? [];
    this.#names = this.header.map(plainName);
    this.rows = this.#lines.slice(1).filter(({ cells }) => cells.join('').trim() !== '');
    for (const name of needed.flat()) this.has(name);
  }

  /** It throws if there are two such columns, since either may be the one that is meant. */
  has(name: string): boolean {
    const count = this.#names.filter((other) => other === plainName(name)).length;
    if (count > 1) throw new Error(`${this.file} has two columns "${name}"; rename or delete one`);
    return count === 1;
  }

  /** The index of a column, or -1. */
  columnOf(name: string): number {
    return this.header.includes(name)
      ? this.header.indexOf(name)
      : this.#names.indexOf(plainName(name));
  }

  /** A column that the table lacks is blank. */
  cell(row: CsvRow, name: string): string {
    return row.cells[this.columnOf(name)]?.trim() ?? '';
  }

  /** The text with these edits, and every other character as it was. */
  edited({ changed, added = [], columns = [], dropped = [] }: CsvEdits): string {
    const named = [...changed.values(), ...added].flatMap((row) => [...(row?.keys() ?? [])]);
    const fresh = [...new Set([...columns, ...named])].filter((name) => this.columnOf(name) < 0);
    const width = Math.max(...this.#lines.map(({ cells }) => cells.length));
    const indexOf = (name: string): number =>
      fresh.includes(name) ? width + fresh.indexOf(name) : this.columnOf(name);
    const lineOf = (pieces: string[], cells: ReadonlyMap<string, string> = new Map()): string => {
      for (const [name, cell] of cells) pieces[indexOf(name)] = lineWith([cell], this.#delimiter);
      return Array.from(pieces)
        .filter((_, at) => !dropped.includes(this.header[at] ?? ''))
        .join(this.#delimiter);
    };
    const header = new Map(fresh.map((name) => [name, name]));
    const lines = this.#lines.map((row, at) => {
      const cells = at === 0 ? header : changed.get(row);
      if (!cells && changed.has(row)) return '';
      if (!cells && dropped.length === 0) return row.text;
      const body = row.text.replace(/\r?\n$|\r$/, '');
      return lineOf(this.#piecesOf(body), cells) + row.text.slice(body.length);
    });
    const text = this.#title + lines.join('');
    const newline = /\r\n?|\n/.exec(text)?.[0] ?? '\r\n';
    const more = added.map(
      (cells) =>
        lineOf(
          this.header.map(() => ''),
          cells,
        ) + newline,
    );
    return text + (more.length > 0 && !/[\r\n]$/.test(text) ? newline : '') + more.join('');
  }

  /** The cells of a row, each with its quotes. */
  #piecesOf(row: string): string[] {
    const piece = new RegExp(`(?:"[^"]*")*[^${this.#delimiter}]*${this.#delimiter}`, 'g');
    return (row + this.#delimiter).match(piece)?.map((text) => text.slice(0, -1)) ?? [];
  }

  #parse(text: string, firstNumber: number): CsvRow[] {
    const rows: CsvRow[] = [];
    let start = 0;
    Papa.parse<string[]>(text, {
      delimiter: this.#delimiter,
      // A file that two editors have touched may hold both LF and CRLF.
      newline: text.includes('\n') ? '\n' : '\r',
      step: ({ data, errors: [error], meta }) => {
        const number = firstNumber + rows.length;
        if (error) throw new Error(`${this.file}, row ${number}: ${error.message}`);
        const cells = data.map((cell) => cell.replace(/\r(?=\n|$)/g, ''));
        rows.push({ number, cells, text: text.slice(start, meta.cursor) });
        start = meta.cursor;
      },
    });
    return rows;
  }
}

/** A table for Excel, which reads UTF-8 only after a byte-order mark. */
export function csvOf(rows: readonly (readonly (string | number | undefined)[])[]): string {
  const texts = rows.map((cells) => cells.map((cell) => asCell(String(cell ?? ''))));
  return BYTE_ORDER_MARK + texts.map((cells) => `${lineWith(cells, ',')}\r\n`).join('');
}

/** A text of one line that no spreadsheet takes for a formula. */
export function asText(cell: string): string {
  return asLines(cell.replaceAll('\n', ' '));
}

export function asLines(cell: string): string {
  return cell.replace(/(?!\n)\p{Cc}/gu, ' ').replace(FORMULA, "$1'");
}

/** The text that `asText` or `asLines` was given. */
export function textIn(cell: string): string {
  return cell.replace(GUARDED_FORMULA, '$1');
}

/** A number with a decimal point or a decimal comma. Any other text gives NaN. */
export function numberIn(cell: string): number {
  return /^\d+([.,]\d+)?$/.test(cell) ? Number(cell.replace(',', '.')) : NaN;
}

/** The same, with a sign. A word processor writes a minus as a longer dash. */
export function signedNumberIn(cell: string): number {
  const size = numberIn(cell.replace(/^[-+−–]/, ''));
  return /^[-−–]/.test(cell) ? -size : size;
}

/** Whether a cell still shows a text that was written into it. A spreadsheet may turn 1.5 into 1,50. */
export function isSameCell(cell: string, text: string): boolean {
  return (
    cell === text ||
    cell.trim() === textIn(asLines(text)).trim() ||
    signedNumberIn(cell) === signedNumberIn(text)
  );
}

/** Whether a cell still shows a name or an ID. Excel drops the zeros of 007, and rounds a long number. */
export function isSameName(cell: string, name: string): boolean {
  const plain = (text: string): string => text.replace(/^'\s*|^0+(?=\d+$)/, '').normalize();
  if (!/^\d+$/.test(name))
    return cell === name || plain(cell) === plain(textIn(asText(name)).trim());
  const [, digits = '', decimals = '', power] =
    /^(\d+)(?:[.,](\d+))?(?:E\+(\d+))?$/i.exec(cell) ?? [];
  const gap = Math.abs(Number(cell.replace(',', '.')) - Number(name));
  if (power) return gap <= 0.51 * 10 ** (Number(power) - decimals.length);
  // A spreadsheet keeps 15 digits, and writes zeros for the others.
  if (/^\d{15}0+$/.test(digits)) return gap <= 10 ** (digits.length - 15);
  return gap === 0 && plain(digits) === plain(name);
}

/** Whether a cell is a text that was saved in a code page without its letters, which became `?`. */
export function isGarbled(cell: string, text: string): boolean {
  const blurred = (one: string): string => one.replace(/[?\P{ASCII}]+/gu, '?');
  const whole = textIn(asLines(text)).trim();
  const growthOf = (kind: RegExp): number => cell.split(kind).length - whole.split(kind).length;
  const [marks, lostLetters] = [growthOf(/\?/), -growthOf(/\P{ASCII}/u)];
  const isExtended = /\P{ASCII}/u.test(whole) && cell.includes(whole.replace(/\P{ASCII}/gu, '?'));
  const isReplaced = lostLetters > 0 && marks >= lostLetters && blurred(cell) === blurred(whole);
  return marks > 0 && (isExtended || isReplaced);
}

/** A text that stays text in a spreadsheet. A number such as -10 is no formula. */
export function asCell(text: string): string {
  return Number.isNaN(signedNumberIn(text)) ? asLines(text) : text;
}

function utf8In(file: string): string {
  const bytes = readBytes(file);
  const text = bytes.toString();
  if (isUtf8(bytes)) return text;
  const line = text.split('\n').findIndex((one) => one.includes('\ufffd')) + 1;
  throw new Error(`${file}:${line}: this is not UTF-8; save the file as "CSV UTF-8"`);
}

/** Of all lines and all separators, the first that lacks the fewest columns. */
function likeliestHeaderIn(
  text: string,
  needed: readonly string[][],
): { start: number; number: number; delimiter: string; missing: string[][] } {
  const lines = text.split(/(?<=\n|\r(?!\n))/, MAX_TITLE_LINES);
  const tries = lines.flatMap((line, above) =>
    [',', ';', '\t'].map((delimiter) => {
      const start =
        lines.slice(0, above).join('').length + (line.startsWith(BYTE_ORDER_MARK) ? 1 : 0);
      const [cells = []] = Papa.parse<string[]>(line.replace(/[\r\n]+$/, ''), { delimiter }).data;
      const names = cells.length > 1 ? cells.map(plainName) : [];
      const missing = needed.filter(
        (choices) => !choices.some((name) => names.includes(plainName(name))),
      );
      return { start, number: above + 1, delimiter, missing };
    }),
  );
  return tries.reduce((best, one) => (one.missing.length < best.missing.length ? one : best));
}

function plainName(name: string): string {
  return name.replace(/\s/g, '').toLowerCase();
}

function lineWith(cells: readonly string[], delimiter: string): string {
  return Papa.unparse([cells], { delimiter, quotes: (cell: string) => cell.includes(';') });
}
