// One row of design.csv: what it shows of a record, and what its edits do to that record.
import { isGarbled, isSameCell, isSameName } from '../../support/csv';
import { digestOf } from '../../support/digest';
import type { Roster } from './roster';
import { ID, type StudentRecord } from './student-record';

const UNSCORED = '-unscored';

export interface Row {
  /** The file, and the row's number in it. */
  readonly place: string;
  readonly tag: string;
  /** Its texts, by their fields. */
  readonly values: ReadonlyMap<string, string>;
}

export interface Typist {
  readonly marker: string;
  /** Only for a table with tags of another form: the record that a tag stands for. */
  readonly baseOf?: (tag: string) => StudentRecord | undefined;
  /** Only for another marker's table: the records that came with it. */
  readonly copy?: Roster;
}

/** The record, the work, and the entries that a row shows. It changes whenever one of them does. */
export function tagOf(record: StudentRecord, fields: readonly string[]): string {
  const shown = fields.flatMap((field) => record.latestIn(field).map(({ id }) => id));
  const tag = [record.id, record.work, digestOf(...shown.sort())].join('-');
  return record.isScored(record.work) ? tag : tag + UNSCORED;
}

/** The cells that say something else than the record. Excel rounds a long ID, and that is no edit. */
function differencesIn({ values }: Row, record: StudentRecord): [string, string][] {
  return [...values].filter(([field, value]) =>
    field === ID
      ? record.handIn.student.id === '' && !isSameName(value, record.student.id)
      : !isSameCell(value, record.textOf(field)),
  );
}

/** Why nothing may be taken from a row, if that is so. */
export function faultIn(row: Row, record: StudentRecord): string | undefined {
  const differences = differencesIn(row, record);
  const garbled = differences.find(([field, value]) =>
    record.data.entries.some((entry) => entry.field === field && isGarbled(value, entry.value)),
  );
  if (garbled) return `"${garbled[0]}" has ? in place of its letters; save as "CSV UTF-8"`;
  const [, work, digest] = row.tag.split('-');
  const seen = record.data.handIns.filter(({ status }) => status !== 'stopped');
  const isForThisWork = digest
    ? work === record.work
    : seen.every((one) => one.work === record.work);
  if (isForThisWork || !differences.some((cell) => isNew(cell, record))) return undefined;
  return `its values ${digest ? 'are' : 'may be'} for other work than the student's latest`;
}

/** Every edit counts in a row that has the present `tag`. It returns what does not count in any other. */
export function takeEdits(row: Row, record: StudentRecord, tag: string, by: Typist): string[] {
  const isCurrent = !by.copy && row.tag === tag;
  const ignored: string[] = [];
  for (const [field, value] of differencesIn(row, record)) {
    // A copy that is merged now may store this edit later. It must then be the same entry.
    const id = digestOf(field, row.tag, ...row.values.values());
    const typed = { field, value, work: record.work, standsIn: row.tag.includes(UNSCORED) };
    const known = record.latestIn(field).map((entry) => entry.value);
    // A cell that is as the other marker found it says nothing, unless it once said something else.
    if (by.copy && record.latestIn(field).every(({ marker }) => marker !== by.marker)) {
      const shown = isUntouched(row) ? '' : by.copy.withId(record.id)?.textOf(field);
      if (shown !== undefined) known.push(shown);
    }
    if (isCurrent) record.type(typed, by.marker, id);
    else if (isNew([field, value], record)) record.type(typed, by.marker, id, []);
    else if (!known.some((text) => isSameCell(value, text))) ignored.push(`${field} "${value}"`);
  }
  return ignored;
}

function isUntouched({ tag, values }: Row): boolean {
  return tag.includes(digestOf()) && [...values].every(([field, value]) => field === ID || !value);
}

function isNew([field, value]: [string, string], { data }: StudentRecord): boolean {
  const isSame = field === ID ? isSameName : isSameCell;
  return !!value && !data.entries.some((one) => one.field === field && isSame(value, one.value));
}
