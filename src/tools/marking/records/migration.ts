// Formats 1 to 3 of a folder of marks had no records. Their facts lay in tables, sentences and file names.
import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Design } from '../../classes/design/design';
import { Csv, type CsvRow, numberIn, textIn } from '../../support/csv';
import { digestOf } from '../../support/digest';
import { textField } from '../../support/fields';
import { fileInside, isFile, readText, writing } from '../../support/files';
import type { SpecReport } from '../specs/runner/plan';
import type { Student } from '../submissions/student';
import { remarkField } from './entry';
import { feedbackIn } from './feedback-file';
import { type HandIn, PART_NAMES, UNKNOWN_WORK } from './hand-in';
import type { Tables } from './marks-folder';
import { Roster } from './roster';
import { ID, NAME, OTHER_FIELDS, SCORE, type StudentRecord } from './student-record';
import { legible, linesIn } from './work-copy';

const OLD_TABLES = ['marks.csv', 'design.csv', 'remarks.csv', 'new-work.csv', 'desk.csv'];
const ABOUT_SCORE =
  /Your results score \d+ of 100\.[^\r\n]*|Then your score would be \d+\.|has no score yet, because it /g;

/** Format 3 kept this about each student, in design/NAME.json. */
interface OldDossier {
  readonly fingerprint: string;
  readonly work: string;
  readonly paths: readonly string[];
  readonly design?: Design;
  readonly specs?: SpecReport;
}

type OldRow = (column: string) => string;

/** Makes the records, and copies the old tables into `earlier-tables`. */
export function migrate(folder: string, [marks, design, remarks]: Tables): Roster {
  const roster = new Roster([]);
  for (const cell of rowsIn(folder, 'marks.csv', 'score')) {
    const stem = parse(cell('feedback')).name;
    const handIn = handInOf(folder, cell, stem);
    if (handIn.student.name && !roster.recordOf(handIn.student))
      roster.add(handIn, stem || undefined);
  }
  for (const table of [marks, design, remarks]) {
    table.read(roster, roster.revision);
    if (table.unreadable) throw new Error(table.unreadable);
  }
  const eachRow = (name: string, take: (record: StudentRecord, cell: OldRow) => void): void => {
    for (const cell of rowsIn(folder, name)) {
      const record = roster.namedBy({ name: cell(NAME), id: cell(ID) });
      if (record) take(record, cell);
    }
  };
  eachRow('new-work.csv', (record, cell) => {
    const [refusal] = design.refusalsOf(record);
    if (refusal) throw new Error(refusal);
    keepWaiting(record, cell, design.marker);
  });
  eachRow('marks.previous.csv', (record, cell) => {
    // Such a score may have stood in for the one that the machine has now given.
    const score = record.entryFor(SCORE);
    if (score && cell('status') === 'not marked' && record.handIn.status === 'marked')
      record.type({ ...score, work: 'earlier' }, { marker: score.marker, tool: score.tool });
  });
  for (const record of roster.records) setRemarksApart(folder, record, design.marker);
  eachRow('final.csv', (record, cell) => {
    if (numberIn(cell('final')) >= 0) record.noteReturned(numberIn(cell('final')), undefined);
  });
  eachRow('desk.csv', (record, cell) => offerAgain(record, cell, design.marker));
  for (const name of OLD_TABLES.filter((one) => isFile(join(folder, one)))) {
    const copy = join(folder, 'earlier-tables', name);
    writing(copy, () => {
      mkdirSync(join(copy, '..'), { recursive: true });
      if (!isFile(copy)) copyFileSync(join(folder, name), copy);
    });
  }
  rmSync(join(folder, 'desk.csv'), { force: true });
  return roster;
}

function rowsIn(folder: string, name: string, ...needed: string[]): OldRow[] {
  if (!isFile(join(folder, name))) return [];
  const cellsIn =
    (csv: Csv, row: CsvRow): OldRow =>
    (column) =>
      textIn(csv.cell(row, column));
  try {
    const csv = new Csv(join(folder, name), [NAME, ID, ...needed]);
    return csv.rows.map((row) => cellsIn(csv, row));
  } catch (error) {
    // The lecturer may have made anything of a table that was only an output.
    if (!OLD_TABLES.includes(name)) return [];
    throw error;
  }
}

function handInOf(folder: string, cell: OldRow, stem: string): HandIn {
  const dossier = dossierIn(folder, stem);
  const text = feedbackIn(folder, cell('feedback')) ?? '';
  // If the table says another score than the feedback, that is the lecturer's.
  const score = numberIn(
    (cell('score') && /^Your results score (\d+)/m.exec(text)?.[1]) || cell('score'),
  );
  const parts = PART_NAMES.map((name) => ({
    passed: numberIn(cell(name)),
    total: numberIn(cell(`${name} total`)),
  }));
  return {
    student: withZeros({ name: cell(NAME), id: cell(ID) }, stem),
    work: dossier?.fingerprint ?? UNKNOWN_WORK,
    ...(score <= 100 ? { status: 'marked', score } : { status: 'not marked' }),
    isMigrated: true,
    hasSlip: cell('note').includes('slip of form'),
    note: cell('note'),
    program: cell('program'),
    parts: parts.every(({ passed, total }) => passed <= total) ? parts : undefined,
    feedback: { file: cell('feedback'), text, aboutScore: text.match(ABOUT_SCORE) ?? [] },
    copy: dossier && { folder: dossier.work, paths: dossier.paths },
    design: dossier?.design && {
      ...dossier.design,
      findings: dossier.design.findings.map((one) => ({ ...one, places: [one] })),
    },
    designPage: cell('design'),
    findings: cell('findings'),
    specs: dossier?.specs,
  };
}

function dossierIn(folder: string, stem: string): OldDossier | undefined {
  const isDossier = (value: unknown): value is OldDossier => !!textField(value, 'fingerprint');
  const file = fileInside(folder, `design/${stem}.json`);
  try {
    const dossier: unknown = file && JSON.parse(readText(file));
    return isDossier(dossier) ? dossier : undefined;
  } catch {
    return undefined;
  }
}

/** The name of the feedback file kept the zeros that Excel drops. */
function withZeros({ name, id }: Student, stem: string): Student {
  const digits = /(?:^| )(0\d+)$/.exec(stem)?.[1];
  if (!digits || digits.replace(/^0+(?=\d)/, '') !== (id || name)) return { name, id };
  return id ? { name, id: digits } : { name: digits, id };
}

/** A student waited as long as the points were those that new-work.csv listed. A score waits in any case. */
function keepWaiting(record: StudentRecord, cell: OldRow, marker: string): void {
  const given = record.data.entries.filter(
    ({ tool, field }) => tool === 'design.csv' && field !== NAME && field !== ID,
  );
  const points = given
    .filter(({ field }) => !OTHER_FIELDS.includes(field))
    .map(({ field, value }) => `${field} ${numberIn(value)}`);
  const isUnchanged = [points.join(', '), 'unknown'].includes(cell('points'));
  const work = cell('given for') === record.work ? 'earlier' : cell('given for');
  for (const entry of given.filter(({ field }) => isUnchanged || field === SCORE))
    record.type({ ...entry, work }, { marker, tool: entry.tool });
}

/** A remark stayed at its number when new work came. It stays in the letter, but leaves the wrong line. */
function setRemarksApart(folder: string, record: StudentRecord, marker: string): void {
  const files = linesIn(folder, record.remarks[0] && record.handIn.copy);
  const plain = (code = ''): string => legible(code).replace(/\s/g, '');
  for (const remark of files.size > 0 ? record.remarks : []) {
    const { file, number, code } = remark.line;
    if (!code || plain(files.get(file)?.[number - 1]) === plain(code)) continue;
    const [line, origin] = [
      { ...remark.line, work: 'earlier' },
      { marker, tool: remark.tool },
    ];
    record.type({ ...remark, value: '' }, origin);
    record.type({ ...remark, field: remarkField(line), line }, origin);
  }
}

/** desk.csv held what was typed at the desk, and the digests of what each field had held before. */
function offerAgain(record: StudentRecord, cell: OldRow, marker: string): void {
  const [, file, number] = /^(.+):(\d+)$/s.exec(cell('field')) ?? [];
  const known = record.remarks.find(
    (one) => one.line.file === file && one.line.number === Number(number),
  );
  const line = file
    ? (known?.line ?? { work: record.work, file, number: Number(number), code: '' })
    : undefined;
  const field = line ? remarkField(line) : cell('field');
  const now = record.textOf(field);
  if (now !== cell('typed') && cell('before').includes(digestOf(now)))
    record.type(
      { field, value: cell('typed'), work: record.work, line },
      { marker, tool: 'desk' },
      false,
    );
}
