import { asLines, type Csv, type CsvRow, isSameCell, signedNumberIn } from '../../../support/csv';
import type { Student } from '../../submissions/student';
import { ID, NAME, type StudentRecord } from '../student-record';

/** Its cell names the row's record and revision, such as `x0123456789abcdef-17`. */
export const RECORD_COLUMN = 'hanabi record';

/** A row's texts, by their columns. */
export type Cells = ReadonlyMap<string, string>;

/** A row as it stands in a file. */
export interface Row {
  readonly source: CsvRow;
  readonly number: number;
  readonly student: Student;
  readonly cells: Cells;
  /** The record as it was when the row was written, if the row says. */
  readonly base?: StudentRecord;
}

/** In a list, that header also holds a revision. */
export function recordColumnOf(csv: Csv): string {
  return csv.header.find((name) => name.startsWith(RECORD_COLUMN)) ?? RECORD_COLUMN;
}

/** The next text of a table. The lecturer's own columns, order and separators stay as they are. */
export class Draft {
  readonly #csv: Csv;
  readonly #changed = new Map<CsvRow, Cells | undefined>();
  readonly #added: Cells[] = [];
  #columns: readonly string[] = [];

  constructor(csv: Csv) {
    this.#csv = csv;
  }

  get isChanged(): boolean {
    return this.#changed.size + this.#added.length + this.#columns.length > 0;
  }

  /** Those that are missing are added, even if they stay blank. */
  addColumns(names: readonly string[]): void {
    this.#columns = names.filter((name) => !this.#csv.has(name));
  }

  /** Turns a student's rows into those that the record asks for. */
  show(record: StudentRecord, rows: readonly Row[], rowsFor: (of: StudentRecord) => Cells[]): void {
    const wantedOf = (one: StudentRecord): Cells[] =>
      rowsFor(one).map(
        (cells) => new Map([[NAME, one.student.name], [ID, one.student.id], ...cells]),
      );
    const summaryOf = (one: StudentRecord): string =>
      JSON.stringify([one.work, wantedOf(one).map((cells) => [...cells])]);
    const stamp = [recordColumnOf(this.#csv), `${record.id}-${record.revision}`] as const;
    const [unused, missing] = [new Set(rows), new Set(wantedOf(record))];
    // A row is given the most similar cells, so that the lecturer's own cells stay with them.
    const pairs = rows
      .flatMap((row) => [...missing].map((cells) => ({ row, cells, news: newsIn(cells, row) })))
      .sort((a, b) => a.news.length - b.news.length);
    for (const { row, cells, news } of pairs) {
      if (!unused.has(row) || !missing.delete(cells)) continue;
      unused.delete(row);
      const { base } = row;
      const isFresh =
        base?.revision === record.revision ||
        (base && summaryOf(base) === summaryOf(record) && !wasEdited(base, record));
      if (news.length > 0 || !isFresh) this.#changed.set(row.source, guarded([...news, stamp]));
    }
    for (const row of unused) this.#changed.set(row.source, undefined);
    for (const cells of missing) this.#added.push(guarded([...newsIn(cells), stamp]));
  }

  text(recordHeader = RECORD_COLUMN): string {
    const renamed = new Map([
      ...this.#columns.map((name) => [name, name] as const),
      [recordColumnOf(this.#csv), recordHeader],
    ]);
    return this.#csv.edited({ changed: this.#changed, added: this.#added, renamed });
  }
}

/** Another edit of such a row could not be told from an old copy. */
function wasEdited(base: StudentRecord, record: StudentRecord): boolean {
  return record.data.entries.some(({ sitting }) => sitting === String(base.revision));
}

/** An ID must be exact, since Excel rounds long ones. */
function newsIn(cells: Cells, row?: Row): [string, string][] {
  return [...cells].filter(([column, text]) => {
    const cell = row?.cells.get(column) ?? '';
    return column === ID ? cell !== text : !isSameCell(cell, text);
  });
}

/** A number such as -10 is no formula. */
function guarded(cells: readonly (readonly [string, string])[]): Cells {
  const cellOf = (text: string): string =>
    Number.isNaN(signedNumberIn(text)) ? asLines(text) : text;
  return new Map(cells.map(([column, text]) => [column, cellOf(text)]));
}
