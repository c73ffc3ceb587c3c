import type { Scheme } from '../../assignment/scheme/scheme';
import { asCell, Csv, csvOf, type CsvRow, isSameCell, textIn } from '../../support/csv';
import { digestOfFile, isFile } from '../../support/files';
import type { Student } from '../submissions/student';
import { faultIn, type Row, tagOf, takeEdits, type Typist } from './design-row';
import type { Roster } from './roster';
import { ID, OTHER_FIELDS, SCORE, type StudentRecord } from './student-record';

export const DESIGN = 'design.csv';
export const NAME = 'submission';
export const TAG = 'hanabi record';

/** design.csv as it was when it was opened. It is the only table that is read. */
export class DesignTable {
  /** The rows that name nobody. */
  readonly strays: { student: Student; place: string }[] = [];
  /** What is wrong with a student's rows, by the ID of the record. Such rows are left alone. */
  readonly refusals = new Map<string, string>();
  readonly rows = new Map<string, Row & { readonly source: CsvRow }>();
  readonly digest: string;
  readonly #csv: Csv;
  readonly #fields: readonly string[];

  /** It throws if the file cannot be read. */
  constructor(
    readonly file: string,
    { names }: Scheme,
  ) {
    this.#fields = [ID, ...names, ...OTHER_FIELDS];
    this.digest = digestOfFile(file);
    const blank = isFile(file) ? undefined : csvOf([[NAME, ...this.#fields, TAG]]);
    this.#csv = new Csv(file, [NAME, ID, SCORE, 'comment'], '', blank);
    for (const column of [...this.#fields, TAG]) this.#csv.has(column);
  }

  /** Finds whose each row is. */
  #match(roster: Roster, { baseOf }: Typist): void {
    const csv = this.#csv;
    const fields = this.#fields.filter((field) => csv.has(field));
    for (const source of csv.rows) {
      const cell = (column: string): string => textIn(csv.cell(source, column));
      const [student, base] = [{ name: cell(NAME), id: cell(ID) }, baseOf?.(cell(TAG))];
      const tag = base ? tagOf(base, this.#fields) : cell(TAG);
      const values = new Map(fields.map((field) => [field, cell(field)]));
      const row = { source, place: `${this.file}, row ${source.number}`, tag, values };
      const [id = ''] = tag.split('-');
      const stated = roster.withId(id);
      const isPlain = stated?.student.name === student.name && stated.student.id === student.id;
      const named = isPlain ? stated : roster.namedBy(student);
      const fault =
        stated && stated !== named
          ? `"${`${student.name} ${student.id}`.trim()}" stands beside the cell "${TAG}" of ${stated.student.name}; ${student.name.includes('?') ? 'save as "CSV UTF-8"' : 'a name cannot be changed, and a sort must move every column'}`
          : named && this.#faultIn(row, source, named);
      for (const record of fault ? [stated, named].flatMap((one) => one ?? []) : [])
        this.refusals.set(record.id, `${row.place}: ${fault}; mend the row, or delete it`);
      if (named) this.rows.set(named.id, row);
      else if (!(id in roster.data.names)) this.strays.push({ student, place: row.place });
    }
  }

  /** Adds the edits to the records. */
  read(roster: Roster, by: Typist): void {
    this.#match(roster, by);
    const whose = by.copy ? `the table of ${by.marker}` : DESIGN;
    const isSeen = !by.copy && this.digest === roster.data.written[DESIGN];
    for (const record of roster.records) {
      const row = this.rows.get(record.id);
      if (!row || this.refusals.has(record.id)) continue;
      const ignored = takeEdits(row, record, tagOf(record, this.#fields), by).join(', ');
      const cause = `row ${row.source.number} of ${whose} was not current`;
      if (ignored && !isSeen) record.notice(`${cause}, so this did not count: ${ignored}`);
    }
    if (!by.copy) roster.data.written[DESIGN] = this.digest;
  }

  /** The text that shows the records. The lecturer's own columns, order and separators stay. */
  textFor(roster: Roster): string {
    const changed = new Map<CsvRow, Map<string, string> | undefined>();
    const added: Map<string, string>[] = [];
    const lacking = [...this.#fields, TAG].filter((column) => !this.#csv.has(column));
    // A row that is left alone is blank in a new column. It must not stay current, and so erase.
    for (const row of lacking.length > 0 ? this.#csv.rows : [])
      changed.set(row, new Map([[TAG, this.#csv.cell(row, TAG).replace(/.+/, '$&-old')]]));
    for (const record of roster.records.filter(({ id }) => !this.refusals.has(id))) {
      const source = this.rows.get(record.id)?.source;
      const news = this.#newsFor(record, source);
      // One who has left the class keeps a row with something in it, until the lecturer deletes that.
      const isKept = source && this.#fields.some((field) => record.textOf(field));
      const hasRow = record.handIn.status !== 'absent' || isKept;
      if (source) changed.set(source, hasRow ? news : undefined);
      // A student whom `mark` has yet to reach may have a row that was not matched.
      if (!source && hasRow && record.handIn.status !== 'stopped') added.push(news);
    }
    return this.#csv.edited({ changed, added, columns: lacking });
  }

  #newsFor(record: StudentRecord, source: CsvRow | undefined): Map<string, string> {
    const cells = new Map(this.#fields.map((field) => [field, record.textOf(field)]))
      .set(NAME, record.student.name)
      .set(ID, record.student.id)
      .set(TAG, tagOf(record, this.#fields));
    const news = [...cells].filter(([column, text]) => {
      const cell = source ? textIn(this.#csv.cell(source, column)) : '';
      return column === ID ? cell !== text : !isSameCell(cell, text);
    });
    return new Map(news.map(([column, text]) => [column, asCell(text)]));
  }

  #faultIn(row: Row, { cells }: CsvRow, record: StudentRecord): string | undefined {
    if (this.rows.has(record.id)) return `${record.student.name} has an earlier row too`;
    if (cells.slice(this.#csv.header.length).join('').trim())
      return 'it has more cells than the header; put a text with a comma in double quotes';
    return faultIn(row, record);
  }
}
