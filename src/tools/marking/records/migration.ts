// Only this file knows the earlier formats of a folder of marks. Formats 1 to 3 had no records: their
// facts lay in tables, sentences and file names. Format 4 had records, and read four tables into them.
import { join, parse } from 'node:path';
import { readScheme } from '../../assignment/scheme/read-scheme';
import type { Scheme } from '../../assignment/scheme/scheme';
import type { Design } from '../../classes/design/design';
import { Csv, isGarbled, isSameCell, isSameName, numberIn, textIn } from '../../support/csv';
import { digestOf } from '../../support/digest';
import { textField } from '../../support/fields';
import {
  digestOfFile,
  fileInside,
  freeName,
  isFile,
  namesIn,
  readBytes,
  readText,
  removeIfFree,
  save,
} from '../../support/files';
import { packaged } from '../../support/package';
import type { SpecReport } from '../specs/runner/plan';
import { keyOf, type Student } from '../submissions/student';
import { DESIGN, DesignTable, NAME, TAG } from './design-table';
import { type Entry, labelOf, remarkField, type Typed } from './entry';
import { type HandIn, PART_NAMES, UNKNOWN_WORK } from './hand-in';
import { RecordFiles, SCHEME } from './record-files';
import { MARKS, REMARKS } from './reports';
import { newClass, Roster } from './roster';
import { FORMAT, ID, OTHER_FIELDS, type RecordData, SCORE, StudentRecord } from './student-record';
import { feedbackIn, legible, versionOf } from './work-copy';

const [NEW_WORK, DESK] = ['new-work.csv', 'desk.csv'];
const OLD_TABLES = [MARKS, DESIGN, REMARKS, NEW_WORK, DESK];
const ABOUT_SCORE =
  /Your results score \d+ of 100\.[^\r\n]*|Then your score would be \d+\.|has no score yet, because it /g;
const BUGS_TRIED = 12;
// Fields that only format 4 had.
const [CORRECTED, NOTE, TWINS] = ['score in marks.csv', 'note in marks.csv', '=source'];

/** In format 4, a revision counted all the changes in a folder. A row named the one that it showed. */
interface OldRecord extends RecordData {
  readonly handIns: [HandIn & { revision?: number }, ...(HandIn & { revision?: number })[]];
  readonly entries: (Entry & { revision?: number; isOverruled?: true })[];
}

/** Format 3 kept this about each student, in design/NAME.json. */
interface OldDossier {
  readonly fingerprint: string;
  readonly work: string;
  readonly paths: readonly string[];
  readonly design?: Design;
  readonly specs?: SpecReport;
}

type OldRow = (column: string) => string;

/** Brings a folder to the present format, and returns what to tell the lecturer. If stopped, it can run again. */
export function migrate(folder: string, marker: string): string {
  const [at, files] = [(path: string): string => join(folder, path), new RecordFiles(folder, 4)];
  // A folder of the present format had a scheme. If that is lost, ours must not stand in for it.
  const isPresent = (id: string): boolean => files.read(files.fileOf(id)).data.format === FORMAT;
  const hasScheme = isFile(at(SCHEME)) || files.ids.some(isPresent);
  const scheme = hasScheme ? at(SCHEME) : packaged('src/tools/marking/records/first-scheme.json');
  const { roster } = new Migration(folder, marker, readScheme(scheme));
  if (!hasScheme) save(at(SCHEME), readBytes(scheme));
  for (const name of OLD_TABLES.filter((one) => isFile(at(one)))) {
    const copy = at(`earlier-tables/${name}`);
    save(isFile(copy) ? freeName(copy, 'later') : copy, readBytes(at(name)));
    roster.data.written[name] = digestOfFile(at(name));
  }
  // This file listed the digest of each text that `return` had written.
  const returned = isFile(at('.returned')) ? readText(at('.returned')).split('\n') : [];
  const letters = namesIn(at('letters')).map((name) => `letters/${name}`);
  const named = roster.records.map(({ data }) => textField(data.returned, 'letter'));
  for (const path of ['final.csv', 'worksheet.csv', ...letters]) {
    const digest = returned.find((one) => one === digestOfFile(at(path)));
    if (digest ?? named.includes(path)) roster.data.written[path] = digest ?? '';
  }
  for (const record of roster.records) files.save(record);
  files.saveClass(roster);
  for (const name of [NEW_WORK, DESK, '.returned']) removeIfFree(at(name));
  return `${folder} had no class.json, as in earlier releases. It now has seed 1${hasScheme ? '' : `, and our first scheme as ${SCHEME}`}. Its tables as they were are in earlier-tables.`;
}

/** The records, with the edits that still wait in the old tables. */
class Migration {
  readonly roster = new Roster(newClass(), []);
  readonly #stored = new Map<string, OldRecord>();

  constructor(
    readonly folder: string,
    readonly marker: string,
    scheme: Scheme,
  ) {
    const files = new RecordFiles(folder, 4);
    const stored = files.ids.map((id): OldRecord => files.read(files.fileOf(id)).data);
    stored.sort((a, b) => (a.handIns[0].revision ?? 0) - (b.handIns[0].revision ?? 0));
    for (const old of stored) {
      const record = this.roster.put(asOf(old));
      this.#stored.set(record.id, old);
      for (const entry of new Map(old.entries.map((one) => [one.field, one])).values())
        if (entry.isOverruled) sayNotCounted(record, entry);
    }
    const [marks, design] = [this.#rowsIn(MARKS, SCORE), this.#rowsIn(DESIGN)];
    // A row names its record. If that is lost, the row must not stand in for it.
    for (const cell of [...marks, ...design])
      for (const id of /^x\w{16}/.exec(cell(TAG)) ?? []) this.roster.data.names[id] ??= cell(NAME);
    for (const cell of [...marks, ...design]) this.#takeName(cell);
    const owners = marks.map((cell) => this.#ownerInMarks(cell));
    const table = new DesignTable(join(folder, DESIGN), scheme);
    table.read(this.roster, { marker, baseOf: (tag) => this.#shownInDesign(tag) });
    marks.forEach((cell, at) => this.#takeResults(cell, owners[at]));
    for (const record of this.roster.records) this.#adoptCorrection(record);
    this.#takeRemarks();
    this.#takeConfirmations();
    this.#takeFormat3(table);
  }

  /** The record as it was when a row with this tag was written. */
  #baseOf(tag: string): StudentRecord | undefined {
    const [, id = '', revision] = /^(\w+)-(\d+)$/.exec(tag) ?? [];
    const old = this.#stored.get(id);
    return old?.format === 4 ? asOf(old, Number(revision)) : undefined;
  }

  /** A row of design.csv kept its tag as long as it looked the same. */
  #shownInDesign(tag: string): StudentRecord | undefined {
    const base = this.#baseOf(tag);
    const now = this.roster.withId(base?.id ?? '');
    const isAlike = ({ field, line }: Entry): boolean =>
      !!line || field === CORRECTED || base?.valuesIn(field) === now?.valuesIn(field);
    return now && now.work === base?.work && now.data.entries.every(isAlike) ? now : base;
  }

  #ownerOf(cell: OldRow): StudentRecord | undefined {
    return this.roster.namedBy({ name: cell(NAME), id: cell(ID) });
  }

  /** A row that names another student was sorted without its last column, and renames nobody. */
  #takeName(cell: OldRow): void {
    const [name, base] = [cell(NAME), this.#baseOf(cell(TAG))];
    if (!base || !name || this.#ownerOf(cell) || this.roster.namedBy({ name, id: '' })) return;
    if (!isEdit(name, base.student.name) || isSameName(name, base.student.name)) return;
    this.roster.withId(base.id)?.data.names.push(name);
  }

  /** A row of marks.csv that has no record begins one. */
  #ownerInMarks(cell: OldRow): StudentRecord | undefined {
    const [stem, named] = [parse(cell('feedback')).name, this.#ownerOf(cell)];
    if (cell(TAG)) return named && cell(TAG).startsWith(named.id) ? named : undefined;
    const handIn = handInOf(this.folder, cell, stem);
    const isKnown = digestOf(keyOf(handIn.student)) in this.roster.data.names;
    if (isKnown || this.#stored.has(named?.id ?? ''))
      return this.roster.recordOf(handIn.student) ?? named;
    return cell(NAME) ? this.roster.begin(handIn, stem || undefined) : undefined;
  }

  #takeResults(cell: OldRow, record: StudentRecord | undefined): void {
    if (!record) return this.#warn(MARKS, cell);
    const [{ data, handIn, work, student }, base] = [record, this.#baseOf(cell(TAG))];
    if (cell(ID) && !(base ?? record).student.id && !student.id)
      this.#type(record, { field: ID, value: cell(ID), work });
    if (base && isEdit(cell('note'), base.note)) {
      data.handIns[data.handIns.length - 1] = { ...handIn, note: cell('note') };
      data.twins = undefined;
    }
    const [value, seen] = [cell(SCORE), (base ?? record).latestIn(CORRECTED)];
    const scores = (base ? [base.handIn] : data.handIns).map(({ score = '' }) => String(score));
    const shown = seen.length > 0 ? [(base ?? record).textOf(CORRECTED)] : scores;
    if (shown.some((score) => isSameCell(value, score))) return;
    const entry = { id: digestOf(value, work), field: CORRECTED, value, work: base?.work ?? work };
    record.adopt({ ...entry, replaces: seen.map(({ id }) => id), time: '', marker: this.marker });
  }

  /** A corrected score becomes the lecturer's own, unless a score in design.csv has hidden it. */
  #adoptCorrection(record: StudentRecord): void {
    const { entries, handIns } = record.data;
    const [corrections, own] = [record.latestIn(CORRECTED), record.latestIn(SCORE)];
    entries.splice(0, Infinity, ...entries.filter(({ field }) => field !== CORRECTED));
    for (const { id, value, work, marker } of corrections) {
      if (own.some((one) => one.value)) sayNotCounted(record, { field: SCORE, value });
      else if (!value) handIns.push({ ...record.handIn, status: 'not marked', score: undefined });
      else if (corrections[1] ?? !isSameCell(value, String(record.handIn.score)))
        record.type({ field: SCORE, value, work }, marker, id, own);
    }
  }

  /** Deleting a row deleted its remark. */
  #takeRemarks(): void {
    const rows = this.#rowsIn(REMARKS, 'file', 'line', 'code', 'remark');
    const owners = rows.map((cell) => /^[1-9]\d*$/.test(cell('line')) && this.#ownerOf(cell));
    for (const cell of rows.filter((_, at) => !owners[at])) this.#warn(REMARKS, cell);
    for (const record of this.roster.records) {
      const listed = this.#listedIn(REMARKS, record);
      const gone = listed && owners.every(Boolean) ? listed.remarks : [];
      const edited = new Map<string, Typed>(gone.map((one) => [one.field, { ...one, value: '' }]));
      const base = listed ?? record;
      for (const cell of rows.filter((_, at) => owners[at] === record)) {
        const [file, number, code] = [cell('file'), Number(cell('line')), cell('code')];
        const known = base.remarks.find(({ line }) => line.file === file && line.number === number);
        const line = known?.line ?? { work: base.work, file, number, code };
        const field = remarkField(line);
        const value = `${edited.get(field)?.value ?? ''}\n${cell('remark')}`.trim();
        edited.set(field, { field, value, work: base.work, line });
      }
      for (const typed of edited.values())
        if (isEdit(typed.value, base.textOf(typed.field))) this.#type(record, typed, base);
    }
  }

  /** Deleting a row of new-work.csv confirmed what it listed. */
  #takeConfirmations(): void {
    const waiting = this.#rowsIn(NEW_WORK).map((cell) => this.#ownerOf(cell));
    if (waiting.includes(undefined)) return;
    for (const record of this.roster.records.filter((one) => !waiting.includes(one))) {
      const listed = this.#listedIn(NEW_WORK, record);
      const isListed = ({ id }: Entry): boolean => !!listed?.waiting.some((one) => one.id === id);
      if (listed?.work === record.work)
        record.confirm(record.waiting.filter(isListed), this.marker);
    }
  }

  #takeFormat3({ refusals }: DesignTable): void {
    const eachRow = (name: string, take: (record: StudentRecord, cell: OldRow) => void): void => {
      for (const cell of this.#rowsIn(name)) {
        const record = this.#ownerOf(cell);
        if (record && !this.#stored.has(record.id)) take(record, cell);
      }
    };
    eachRow(NEW_WORK, (record, cell) => {
      if (refusals.has(record.id)) throw new Error(refusals.get(record.id));
      // A student waited as long as the points were those that the row listed. A score waits in any case.
      const given = record.data.entries.filter(({ field, line }) => !line && field !== ID);
      const points = given
        .filter(({ field }) => !OTHER_FIELDS.includes(field))
        .map(({ field, value }) => `${field} ${numberIn(value)}`);
      const isUnchanged = [points.join(', '), 'unknown'].includes(cell('points'));
      const work = cell('given for') === record.work ? 'earlier' : cell('given for');
      for (const entry of given.filter(({ field }) => isUnchanged || field === SCORE))
        this.#type(record, { ...entry, work });
    });
    eachRow('marks.previous.csv', (record, cell) => {
      // Such a score may have stood in for the one that the machine has now given.
      const [score] = record.latestIn(SCORE);
      if (score && cell('status') === 'not marked' && record.handIn.status === 'marked')
        this.#type(record, { ...score, work: 'earlier' });
    });
    eachRow(MARKS, (record) => this.#setRemarksApart(record));
    eachRow('final.csv', (record, cell) => {
      if (numberIn(cell('final')) >= 0) record.noteReturned(numberIn(cell('final')));
    });
    // desk.csv held what was typed at the desk, and the digests of what each field had held before.
    eachRow(DESK, (record, cell) => {
      const [name, value] = [cell('field'), cell('typed')];
      const remark = record.remarks.find(({ line }) => `${line.file}:${line.number}` === name);
      const typed = { field: name, ...remark, value };
      if (cell('before').includes(digestOf(record.textOf(typed.field))))
        sayNotCounted(record, typed);
    });
  }

  /** A remark stayed at its number when new work came. It stays in the letter, but leaves the wrong line. */
  #setRemarksApart(record: StudentRecord): void {
    const { files } = versionOf(record, this.folder);
    const plain = (code = ''): string => legible(code).replace(/\s/g, '');
    for (const remark of files.size > 0 ? record.remarks : []) {
      const { file, number, code } = remark.line;
      if (!code || plain(files.get(file)?.[number - 1]) === plain(code)) continue;
      const line = { ...remark.line, work: 'earlier' };
      this.#type(record, { ...remark, value: '' });
      this.#type(record, { ...remark, field: remarkField(line), line });
    }
  }

  /** It replaces only what was `seen`. Two copies of one folder must get the same entries. */
  #type(record: StudentRecord, typed: Typed, seen = record): void {
    const replaces = seen.latestIn(typed.field);
    const id = digestOf(typed.field, typed.value, typed.work, ...replaces.map((one) => one.id));
    record.type(typed, this.marker, id, replaces);
  }

  #warn(table: string, cell: OldRow): void {
    this.roster.data.warnings.push(
      `a row of "${cell(NAME)}" in ${table} could not be read; it is still in earlier-tables`,
    );
  }

  /** The header of a list held the revision that it showed. */
  #listedIn(table: string, { id }: StudentRecord): StudentRecord | undefined {
    const file = join(this.folder, table);
    const revision = isFile(file) && /hanabi record (\d+)/.exec(readText(file))?.[1];
    return revision ? this.#baseOf(`${id}-${revision}`) : undefined;
  }

  #rowsIn(table: string, ...needed: string[]): OldRow[] {
    const file = join(this.folder, table);
    try {
      const csv = isFile(file) ? new Csv(file, [NAME, ID, ...needed]) : undefined;
      const tag = csv?.header.find((name) => name.startsWith(TAG)) ?? TAG;
      return (
        csv?.rows.map((row) => (name) => textIn(csv.cell(row, name === TAG ? tag : name))) ?? []
      );
    } catch (error) {
      // The lecturer may have made anything of a table that was only an output.
      if (!OLD_TABLES.includes(table)) return [];
      throw error;
    }
  }
}

/** What counted at a revision. A correction of marks.csv lasted until the student was marked again. */
function asOf(old: OldRecord, when = Infinity): StudentRecord {
  const [first, ...later] = old.handIns;
  const handIns = [first, ...later.filter(({ revision = 0 }) => revision <= when)];
  const marked = handIns.at(-1)?.revision ?? 0;
  const entries = old.entries.filter(
    ({ field, revision = 0, isOverruled }) =>
      revision <= when && !isOverruled && (!field.endsWith(MARKS) || revision > marked),
  );
  const valuesOf = (name: string): string[] =>
    entries.filter(({ field }) => field === name).map(({ value }) => value);
  const [note, twins = old.twins] = [valuesOf(NOTE).at(-1), valuesOf(TWINS).at(-1)];
  const [begun = first, ...others] = handIns.map(({ specs, ...handIn }, at) => ({
    ...handIn,
    note: (at === handIns.length - 1 ? note : undefined) ?? handIn.note,
    specs: specs && { ...specs, bugs: specs.bugs && { ...specs.bugs, tried: BUGS_TRIED } },
  }));
  const isGone = (field: string): boolean =>
    [NAME, TWINS].includes(field) || (field.endsWith(MARKS) && field !== CORRECTED);
  return new StudentRecord({
    ...old,
    format: FORMAT,
    names: old.format === FORMAT ? old.names : valuesOf(NAME),
    twins: note === undefined ? twins : undefined,
    handIns: [begun, ...others],
    entries: entries.filter(({ field }) => !isGone(field)),
  });
}

function isEdit(cell: string, text: string): boolean {
  return !isSameCell(cell, text) && !isGarbled(cell, text);
}

function sayNotCounted(record: StudentRecord, typed: Omit<Typed, 'work'>): void {
  if (typed.value !== record.textOf(typed.field))
    record.notice(`"${typed.value}" was typed for ${labelOf(typed)}, but another value counts`);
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
    time: new Date().toISOString(),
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
