import { isUtf8 } from 'node:buffer';
import Papa from 'papaparse';
import { readBytes } from './files';

const BYTE_ORDER_MARK = '\ufeff';

export interface CsvRow {
  /** Its number in a spreadsheet, where the header is row 1. */
  readonly number: number;
  readonly cells: readonly string[];
  /** Where it begins in the text. */
  readonly start: number;
}

/** A table as a spreadsheet saves it: with commas, semicolons or tabs. */
export class Csv {
  readonly text: string;
  readonly header: readonly string[];
  /** The rows below the header that are not blank. */
  readonly rows: readonly CsvRow[];
  readonly #delimiter: string;

  constructor(readonly file: string) {
    const bytes = readBytes(file);
    this.text = bytes.toString();
    if (!isUtf8(bytes)) {
      const line = this.text.split('\n').findIndex((text) => text.includes('\ufffd')) + 1;
      throw new Error(`${file}:${line}: this is not UTF-8; save the file as "CSV UTF-8"`);
    }
    // Only the header is asked, since the other rows may hold decimal commas.
    this.#delimiter = Papa.parse(this.text.trimStart(), { preview: 1 }).meta.delimiter;
    const [header, ...rows] = this.#parse().filter(({ cells }) => cells.join('').trim() !== '');
    this.header = header?.cells.map((name) => name.trim()) ?? [];
    this.rows = rows;
  }

  /** The index of a column that the table must have. */
  columnOf(name: string): number {
    const column = this.header.findIndex((other) => other.toLowerCase() === name.toLowerCase());
    if (column < 0) throw new Error(`${this.file}: its first row has no column "${name}"`);
    return column;
  }

  cell(row: CsvRow, name: string): string {
    return row.cells[this.columnOf(name)]?.trim() ?? '';
  }

  /** What to add to the file, so that it ends in these rows. */
  addition(rows: readonly string[][]): string {
    const newline = /\r\n?|\n/.exec(this.text)?.[0] ?? '\r\n';
    return (this.text.endsWith(newline) ? '' : newline) + linesOf(rows, this.#delimiter, newline);
  }

  /** The text with some cells of one column replaced, and every other character as it was. */
  withCells(column: number, values: ReadonlyMap<CsvRow, string>): string {
    let text = this.text;
    for (const [row, value] of [...values].sort(([one], [other]) => other.start - one.start)) {
      let [start, end] = [0, row.start - this.#delimiter.length];
      for (const cell of row.cells.slice(0, column + 1)) {
        start = end + this.#delimiter.length;
        end = start + (text[start] === '"' ? cell.replaceAll('"', '""').length + 2 : cell.length);
      }
      text = text.slice(0, start) + linesOf([[value]], this.#delimiter, '') + text.slice(end);
    }
    return text;
  }

  #parse(): CsvRow[] {
    const rows: CsvRow[] = [];
    const skipped = this.text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
    let start = skipped;
    Papa.parse<string[]>(this.text, {
      delimiter: this.#delimiter,
      // A file that two editors have touched may hold both LF and CRLF.
      newline: this.text.includes('\n') ? '\n' : '\r',
      step: ({ data, errors: [error], meta }) => {
        if (error) throw new Error(`${this.file}, row ${rows.length + 1}: ${error.message}`);
        rows.push({
          number: rows.length + 1,
          cells: data.map((cell) => cell.replace(/\r$/, '')),
          start,
        });
        start = skipped + meta.cursor;
      },
    });
    return rows;
  }
}

/** A table for Excel, which reads UTF-8 only after a byte-order mark. */
export function csvOf(rows: readonly (readonly string[])[]): string {
  return BYTE_ORDER_MARK + linesOf(rows, ',', '\r\n');
}

/** Excel takes a cell that begins with =, +, - or @ for a formula. Some locales split at `;`. */
export function asText(cell: string): string {
  return cell.replace(/\p{Cc}/gu, ' ').replace(/(^|;)(?=[\s"]*[=+\-@])/g, "$1'");
}

/** A number with a decimal point or a decimal comma. Any other text gives NaN. */
export function numberIn(cell: string): number {
  return /^\d+([.,]\d+)?$/.test(cell) ? Number(cell.replace(',', '.')) : NaN;
}

function linesOf(rows: readonly (readonly string[])[], delimiter: string, newline: string): string {
  const quotes = (cell: string): boolean => cell.includes(';');
  return rows.map((cells) => Papa.unparse([cells], { delimiter, quotes }) + newline).join('');
}
