import { asText, type Csv, type CsvRow } from '../../support/csv';

export interface Student {
  readonly name: string;
  /** The course site's ID, or ''. */
  readonly id: string;
}

/** What a student is known by in every table: the ID or, if there is none, the name. */
export function keyOf({ name, id }: Student): string {
  // Excel drops leading zeros, and may drop the ' that keeps a name from being a formula.
  const key = id ? `/${id}` : asText(name).trim().replace(/^'\s*/, '').normalize();
  return key.replace(/^(\/?)0+(?=\d+$)/, '$1');
}

export function studentIn(table: Csv, row: CsvRow): Student {
  return {
    name: table.cell(row, 'submission').replace(/^'(?=\s*[=+\-@])/, ''),
    id: table.cell(row, 'id'),
  };
}

/** A name for a student's files that is legal on every system, and is not among those taken. */
export function fileStemFor({ name, id }: Student, taken: ReadonlySet<string>): string {
  const stem = `${name.slice(0, 80)} ${id}`
    .trim()
    .replace(/[<>:"/\\|?*\p{Cc}]|^(?=(con|nul|aux|prn|com\d|lpt\d)(\.|$))/giu, '_');
  let unique = stem;
  for (let copy = 2; taken.has(unique.toLowerCase()); copy++) unique = `${stem} (${copy})`;
  return unique;
}
