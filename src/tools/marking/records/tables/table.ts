import { join } from 'node:path';
import { problemWith } from '../../../support/cause';
import { Csv, csvOf, type CsvRow, isSameCell, textIn } from '../../../support/csv';
import { isFile, readBytes, saveAtomically } from '../../../support/files';
import type { Student } from '../../submissions/student';
import { isSameSitting, type Origin, type Typed } from '../entry';
import type { Roster } from '../roster';
import { ID, NAME, type StudentRecord } from '../student-record';
import { type Cells, Draft, RECORD_COLUMN, recordColumnOf, type Row } from './draft';

/** A table that is written from the records, and whose edits go back into them. One lasts for one update. */
export abstract class RecordTable {
  readonly file: string;
  /** Why it could not be read. Then it is left alone. */
  unreadable: string | undefined;
  /** Why it does not show the records, and the text that it should have. */
  unwritten: { cause: string; text: string } | undefined;
  /** The rows that name nobody. */
  readonly strays: { student: Student; place: string }[] = [];
  readonly #rows = new Map<string, Row[]>();
  readonly #refusals = new Map<string, string[]>();
  #text: string | undefined;
  protected csv: Csv | undefined;

  /** Without `submission` and `id`, which every table has. */
  protected abstract readonly columns: readonly string[];
  /** A table that lacks one of these is refused. */
  protected abstract readonly needed: readonly string[];

  constructor(
    folder: string,
    readonly name: string,
    readonly marker: string,
  ) {
    this.file = join(folder, name);
  }

  /** The rows that a student should have. */
  protected abstract rowsFor(record: StudentRecord): Cells[];

  /** Compares a student's rows with the record. `before` is the record as all the tables found it. */
  protected abstract takeEdits(record: StudentRecord, rows: Row[], before: StudentRecord): void;

  /** Whether nobody has changed the file since this object read or wrote it. */
  get isAsLeft(): boolean {
    return this.#text === this.#textOnDisk();
  }

  /** The IDs of the records, in the order of their rows. */
  get order(): string[] {
    return [...this.#rows.keys()];
  }

  /** What is wrong with a student's rows. Such rows are neither taken nor overwritten. */
  refusalsOf({ id }: StudentRecord): string[] {
    return this.#refusals.get(id) ?? [];
  }

  rowsOf({ id }: StudentRecord): Row[] {
    return this.#rows.get(id) ?? [];
  }

  placeOf(row: Pick<Row, 'number'> | undefined): string {
    return row ? `${this.file}, row ${row.number}` : this.file;
  }

  read(roster: Roster, revision: number): void {
    this.unreadable = problemWith(() => {
      this.#text = this.#textOnDisk();
      if (this.#text === undefined) return;
      const csv = new Csv(this.file, [NAME, ID, ...this.needed]);
      for (const column of this.columns) csv.has(column);
      this.csv = csv;
    });
    if (!this.csv) return;
    const { csv } = this;
    const columns = [NAME, ID, ...this.columns].filter((column) => csv.has(column));
    for (const row of csv.rows) this.#assign(csv, row, columns, roster);
    for (const record of roster.records) {
      const rows = this.rowsOf(record);
      const refusals = rows.flatMap((row, at) => this.faultsIn(row, at, record));
      if (refusals.length > 0) this.#refusals.set(record.id, refusals);
      else this.takeEdits(record, rows, record.asOf(revision));
    }
  }

  /** Changes only the cells that differ from the records, and nothing if none does. */
  write(roster: Roster): void {
    if (this.unreadable) return;
    const header = [NAME, ID, ...this.columns, RECORD_COLUMN];
    const draft = new Draft(this.csv ?? new Csv(this.file, [NAME], '', csvOf([header])));
    const rowsFor = (record: StudentRecord): Cells[] => this.rowsFor(record);
    for (const record of roster.records) draft.show(record, this.rowsOf(record), rowsFor);
    const text = this.finish(draft, roster);
    if (text === undefined) return;
    const [refusal] = [...this.#refusals.values()].flat();
    const cause =
      refusal ??
      problemWith(() => {
        if (!this.isAsLeft) throw new Error(`${this.file} is being saved by another program`);
        saveAtomically(this.file, text);
        this.#text = text;
      });
    this.unwritten = cause === undefined ? undefined : { cause, text };
  }

  /** The new text, if there is one. */
  protected finish(draft: Draft, _roster: Roster): string | undefined {
    return draft.isChanged ? draft.text() : undefined;
  }

  /** `at` counts the student's earlier rows. */
  protected faultsIn(_row: Row, _at: number, _record: StudentRecord): string[] {
    return [];
  }

  /** `stated` is the record that the row's own cell names. */
  protected ownerOf(
    row: Row,
    stated: StudentRecord | undefined,
    roster: Roster,
  ): StudentRecord | undefined {
    return stated ?? roster.namedBy(row.student);
  }

  /** A cell is an edit if it differs from `base`, the record as it was when the row was written. */
  protected takeCell(
    record: StudentRecord,
    typed: Omit<Typed, 'work'>,
    base: StudentRecord | undefined,
    sitting = base?.revision,
  ): void {
    const { field, value } = typed;
    const isCell = (text: string): boolean => isSameCell(value, text);
    if (isCell(record.textOf(field))) return;
    const origin = this.originAt(sitting);
    // A row without its revision is old if it undoes what was typed elsewhere.
    const isOld = base
      ? isCell(base.textOf(field)) ||
        record.data.entries.some(
          (one) => one.field === field && isSameSitting(one, origin) && isCell(one.value),
        )
      : record.entryFor(field)?.tool !== this.name && record.hasEverHeld(field, isCell);
    const seen = base ?? record;
    if (isOld && isSameSitting(record.entryFor(field), origin)) {
      // It may also be an edit that was taken back, in a spreadsheet that has stayed open.
      if (!record.overruled.some((one) => one.field === field && isCell(one.value)))
        record.overrule({ ...typed, work: seen.work }, origin);
      return;
    }
    if (isOld) {
      record.notice(`${this.name} held older values for this student; the newer ones count`);
      return;
    }
    record.type({ ...typed, work: seen.work }, origin, seen.textOf(field) === record.textOf(field));
  }

  protected originAt(revision: number | undefined): Origin {
    return { marker: this.marker, tool: this.name, sitting: revision?.toString() };
  }

  #assign(csv: Csv, source: CsvRow, columns: readonly string[], roster: Roster): void {
    const cells = new Map(columns.map((column) => [column, textIn(csv.cell(source, column))]));
    const student = { name: cells.get(NAME) ?? '', id: cells.get(ID) ?? '' };
    const [id = '', revision] = csv.cell(source, recordColumnOf(csv)).split('-');
    const stated = roster.withId(id);
    const base = stated?.asOf(Number(revision));
    const row = { source, number: source.number, student, cells };
    const owner = this.ownerOf(row, stated, roster);
    if (!owner) this.strays.push({ student, place: this.placeOf(row) });
    else
      this.#rows.set(owner.id, [...this.rowsOf(owner), owner === stated ? { ...row, base } : row]);
  }

  #textOnDisk(): string | undefined {
    return isFile(this.file) ? readBytes(this.file).toString() : undefined;
  }
}
