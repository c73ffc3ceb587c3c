import { isUtf8 } from 'node:buffer';
import Papa from 'papaparse';
import { readBytes } from './files';

const BYTE_ORDER_MARK = '\ufeff';
const MAX_TITLE_LINES = 50;
// Excel takes a cell that begins with =, +, - or @ for a formula. Some locales split at `;`.
const FORMULA = /(^|[;\n])(?=[\s"]*[=+\-@])/g;
const GUARDED_FORMULA = /(^|[;\n])'(?=[\s"]*[=+\-@])/g;

export interface CsvRow {
  /** Its number in a spreadsheet. */
  readonly number: number;
  readonly cells: readonly string[];
  /** Where it begins in the text. */
  readonly start: number;
}

/** A table as a spreadsheet saves it: with commas, semicolons or tabs, and perhaps with a title. */
export class Csv {
  readonly text: string;
  readonly header: readonly string[];
  /** The rows below the header that are not blank. */
  readonly rows: readonly CsvRow[];
  readonly #headerRow: CsvRow;
  readonly #names: readonly string[];
  readonly #delimiter: string;

  /** The header is the first line that holds the `needed` columns. A list stands for any of its names. */
  constructor(
    readonly file: string,
    needed: readonly (string | readonly string[])[],
    advice = '',
  ) {
    const bytes = readBytes(file);
    this.text = bytes.toString();
    if (!isUtf8(bytes)) {
      const line = this.text.split('\n').findIndex((text) => text.includes('\ufffd')) + 1;
      throw new Error(`${file}:${line}: this is not UTF-8; save the file as "CSV UTF-8"`);
    }
    const { start, number, delimiter, missing } = likeliestHeaderIn(
      this.text,
      needed.map((names) => [names].flat()),
    );
    if (missing[0])
      throw new Error(`${file} has no column "${missing[0].join('" or "')}"${advice}`);
    this.#delimiter = delimiter;
    const [header = { number, start, cells: [] }, ...rows] = this.#parse(start, number);
    this.#headerRow = header;
    this.header = header.cells.map((name) => name.trim());
    this.#names = this.header.map(plainName);
    this.rows = rows.filter(({ cells }) => cells.join('').trim() !== '');
    for (const name of needed.flat()) this.has(name);
  }

  /** The lines above the header. */
  get title(): string {
    return this.text.slice(0, this.#headerRow.start).replace(BYTE_ORDER_MARK, '');
  }

  /** It throws if there are two such columns, since either may be the one that is meant. */
  has(name: string): boolean {
    const count = this.#names.filter((other) => other === plainName(name)).length;
    if (count > 1) throw new Error(`${this.file} has two columns "${name}"; rename or delete one`);
    return count === 1;
  }

  /** The index of a column, or -1. */
  columnOf(name: string): number {
    return this.#names.indexOf(plainName(name));
  }

  /** A column that the table lacks is blank. */
  cell(row: CsvRow, name: string): string {
    return row.cells[this.columnOf(name)]?.trim() ?? '';
  }

  /** What to add to the file, so that it ends in these rows. */
  addition(rows: readonly string[][]): string {
    const newline = /\r\n?|\n/.exec(this.text)?.[0] ?? '\r\n';
    return (/[\r\n]$/.test(this.text) ? '' : newline) + linesOf(rows, this.#delimiter, newline);
  }

  /** The text with some cells of one column replaced, and every other character as it was. */
  withCells(name: string, values: ReadonlyMap<CsvRow, string>): string {
    const column = this.has(name) ? this.columnOf(name) : this.header.length;
    const edits = this.has(name) ? [...values] : [...values, [this.#headerRow, name] as const];
    let text = this.text;
    for (const [row, value] of edits.sort(([one], [other]) => other.start - one.start)) {
      let [start, end] = [0, row.start - 1];
      for (const cell of row.cells.slice(0, column + 1)) {
        start = end + 1;
        end = start + (text[start] === '"' ? cell.replaceAll('"', '""').length + 2 : cell.length);
      }
      const gap = this.#delimiter.repeat(Math.max(column + 1 - row.cells.length, 0));
      text =
        text.slice(0, gap ? end : start) +
        gap +
        linesOf([[value]], this.#delimiter, '') +
        text.slice(end);
    }
    return text;
  }

  #parse(from: number, firstNumber: number): CsvRow[] {
    const rows: CsvRow[] = [];
    let start = from;
    Papa.parse<string[]>(this.text.slice(from), {
      delimiter: this.#delimiter,
      // A file that two editors have touched may hold both LF and CRLF.
      newline: this.text.includes('\n') ? '\n' : '\r',
      step: ({ data, errors: [error], meta }) => {
        const number = firstNumber + rows.length;
        if (error) throw new Error(`${this.file}, row ${number}: ${error.message}`);
        rows.push({ number, cells: data.map((cell) => cell.replace(/\r$/, '')), start });
        start = from + meta.cursor;
      },
    });
    return rows;
  }
}

/** A table for Excel, which reads UTF-8 only after a byte-order mark. */
export function csvOf(rows: readonly (readonly string[])[], title = ''): string {
  // A line such as `sep=;` would name a separator that the table no longer has.
  return BYTE_ORDER_MARK + title.replace(/^"?sep=.*\s+/i, '') + linesOf(rows, ',', '\r\n');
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

function linesOf(rows: readonly (readonly string[])[], delimiter: string, newline: string): string {
  const quotes = (cell: string): boolean => cell.includes(';');
  return rows.map((cells) => Papa.unparse([cells], { delimiter, quotes }) + newline).join('');
}
