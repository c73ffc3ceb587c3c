import { asLines, Csv, csvOf, textIn } from '../../support/csv';
import { isFile, saveAtomically } from '../../support/files';
import { keyOf, type Roster, type Student, studentIn } from '../submissions/student';

/** A small table beside design.csv, with any number of rows for a student. It need not exist. */
export class Ledger {
  constructor(
    readonly file: string,
    readonly columns: readonly string[],
    readonly roster: Roster,
  ) {}

  /** By each student's key, the cells of their rows, in the order of the columns. */
  read(): Map<string, string[][]> {
    return this.#rowsIn(this.#table());
  }

  /** Replaces the rows of one student with what `change` makes of them. */
  update(student: Student, change: (rows: string[][]) => string[][]): void {
    const table = this.#table();
    const rows = change(this.#rowsIn(table).get(keyOf(student)) ?? []);
    if (!table && rows.length === 0) return;
    const names = ['submission', 'id', ...this.columns];
    const header = table?.header ?? names;
    const others =
      table?.rows.filter((row) => this.roster.keyOf(studentIn(table, row)) !== keyOf(student)) ??
      [];
    const own = rows.map((cells) => {
      const values = [student.name, student.id, ...cells].map(asLines);
      return header.map(
        (_, column) =>
          values[table ? names.findIndex((name) => table.columnOf(name) === column) : column] ?? '',
      );
    });
    saveAtomically(
      this.file,
      csvOf([header, ...others.map(({ cells }) => cells), ...own], table?.title),
    );
  }

  #rowsIn(table: Csv | undefined): Map<string, string[][]> {
    const rows = new Map<string, string[][]>();
    if (!table) return rows;
    for (const row of table.rows) {
      const key = this.roster.keyOf(studentIn(table, row));
      rows.set(key, [
        ...(rows.get(key) ?? []),
        this.columns.map((name) => textIn(table.cell(row, name))),
      ]);
    }
    return rows;
  }

  #table(): Csv | undefined {
    return isFile(this.file)
      ? new Csv(this.file, ['submission', 'id', ...this.columns])
      : undefined;
  }
}
