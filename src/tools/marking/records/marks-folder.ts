import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { readScheme } from '../../assignment/scheme/read-scheme';
import type { Scheme } from '../../assignment/scheme/scheme';
import { causeOf, problemWith } from '../../support/cause';
import { digestOf } from '../../support/digest';
import { fieldOf } from '../../support/fields';
import { isFile, namesIn, readBytes, saveAtomically } from '../../support/files';
import { packaged } from '../../support/package';
import { withLock } from './lock';
import { migrate } from './migration';
import { Roster } from './roster';
import { FORMAT, idOf, type RecordData, type StudentRecord } from './student-record';
import { DesignTable } from './tables/design-table';
import { MARKS, MarksTable } from './tables/marks-table';
import { NewWorkTable } from './tables/new-work-table';
import { RemarksTable } from './tables/remarks-table';

// The scheme of a folder that has no copy of one. It never changes, whatever the default becomes.
const FIRST_SCHEME = packaged('src/tools/marking/records/first-scheme.json');

export type Tables = readonly [MarksTable, DesignTable, RemarksTable, NewWorkTable];

/** Owns the students' records, which are the only truth, and keeps the tables in step with them. */
export class MarksFolder {
  readonly schemeFile: string;
  readonly #records: string;
  #scheme: Scheme | undefined;
  #tables: Tables | undefined;

  constructor(
    readonly path: string,
    readonly marker = loginName(),
  ) {
    this.#records = join(path, 'records');
    this.schemeFile = join(path, 'scheme.json');
  }

  /** As the last update found it. */
  get scheme(): Scheme {
    return (this.#scheme ??= this.#readScheme());
  }

  /** As the last update left them. */
  get tables(): Tables {
    return (this.#tables ??= this.#newTables());
  }

  /** Why a table does not show the records. Nothing is lost by that. */
  get troubles(): string[] {
    return this.tables.flatMap(({ name, unreadable, unwritten }) => {
      const cause = unwritten?.cause.replace(
        /^cannot write.*/,
        '$&; if Excel has it open, close it',
      );
      return unreadable ?? (cause ? `${name} is not up to date: ${cause}` : []);
    });
  }

  /** It tells this folder from its copies, also from one that later lies at the same path. */
  get identity(): string {
    const { ino, birthtimeMs } = statSync(this.#records);
    // Only `mark` writes that page, so it shows whether another copy was pasted over this one.
    const pasted = statSync(join(this.path, 'index.html'), { throwIfNoEntry: false })?.ctimeMs;
    return digestOf(`${ino} ${birthtimeMs} ${pasted}`);
  }

  /** An update that throws unless `mark` has written here, and every table can be read. */
  open<T>(action: (roster: Roster) => T): T {
    if (!existsSync(this.#records)) readBytes(join(this.path, MARKS));
    return this.update((roster) => {
      for (const { unreadable } of this.tables) if (unreadable) throw new Error(unreadable);
      return action(roster);
    });
  }

  /** Takes the tables' edits, lets `action` change the records, and saves both. Others wait meanwhile. */
  update<T>(action: (roster: Roster) => T): T {
    return withLock(join(this.path, '.lock'), () => {
      this.#scheme = this.#readScheme();
      if (!existsSync(this.#records) && isFile(join(this.path, MARKS))) this.#migrate();
      const roster = this.#readAll();
      const before = new Map(roster.records.map((record) => [record, versionOf(record)]));
      const { revision } = roster;
      this.#tables = this.#newTables();
      for (const table of this.tables) table.read(roster, revision);
      const result = action(roster);
      for (const record of roster.records)
        if (before.get(record) !== versionOf(record)) saveRecord(this.#records, record);
      for (const table of this.tables) table.write(roster);
      return result;
    });
  }

  /** The records as they are stored, and with their tables' edits. It changes nothing on the disk. */
  peek(): { stored: Roster; edited: Roster } {
    if (!existsSync(this.#records)) {
      readBytes(join(this.path, MARKS));
      throw new Error(`an earlier release wrote ${this.path}; run hanabi return on it first`);
    }
    const [stored, edited] = [this.#readAll(), this.#readAll()];
    this.#tables = this.#newTables();
    for (const table of this.tables) table.read(edited, stored.revision);
    for (const { unreadable } of this.tables) if (unreadable) throw new Error(unreadable);
    return { stored, edited };
  }

  /** The students of the class, in the order of marks.csv. */
  classIn(roster: Roster): StudentRecord[] {
    const listed = this.tables[0].order.flatMap((id) => roster.withId(id) ?? []);
    const all = new Set([...listed, ...roster.records]);
    return [...all].filter(({ handIn }) => handIn.status !== 'absent');
  }

  /** The students of the class, as they stand now. Each keeps the `place` in which they were first marked. */
  everyone(isWanted = (_place: number): boolean => true): StudentRecord[] {
    const roster = this.#isInStep ? this.#readAll() : this.update((updated) => updated);
    const wanted = new Set(roster.records.filter((_, place) => isWanted(place)));
    return this.classIn(roster).filter((record) => wanted.has(record));
  }

  /** It reads only this one record, unless a table has something new. */
  recordWith(key: string): StudentRecord | undefined {
    if (!this.#isInStep) return this.update((roster) => roster.withId(idOf(key)));
    const file = join(this.#records, `${idOf(key)}.json`);
    return isFile(file) ? new Roster([readRecord(file)]).records[0] : undefined;
  }

  get #isInStep(): boolean {
    const isSchemeAsLeft = JSON.stringify(this.#readScheme()) === JSON.stringify(this.scheme);
    return isSchemeAsLeft && this.tables.every((table) => table.isAsLeft && !table.unwritten);
  }

  #readScheme(): Scheme {
    return readScheme(isFile(this.schemeFile) ? this.schemeFile : FIRST_SCHEME);
  }

  #readAll(): Roster {
    const files = namesIn(this.#records).filter((name) => /^x\w+\.json$/.test(name));
    const stored = files.map((name) => readRecord(join(this.#records, name)));
    return new Roster(stored.sort((a, b) => a.handIns[0].revision - b.handIns[0].revision));
  }

  #newTables(): Tables {
    const { path, marker } = this;
    return [
      new MarksTable(path, marker),
      new DesignTable(path, marker, this.scheme, isFile(this.schemeFile)),
      new RemarksTable(path, marker),
      new NewWorkTable(path, marker),
    ];
  }

  /** All the records appear at once, or none. */
  #migrate(): void {
    const draft = `${this.#records}.tmp`;
    rmSync(draft, { recursive: true, force: true });
    const { records } = migrate(this.path, this.#newTables());
    for (const record of records) saveRecord(draft, record);
    if (records.length > 0) renameSync(draft, this.#records);
  }
}

function versionOf({ revision, data }: StudentRecord): string {
  return JSON.stringify([revision, data.notices, data.returned]);
}

function saveRecord(folder: string, { id, data }: StudentRecord): void {
  saveAtomically(join(folder, `${id}.json`), JSON.stringify(data));
}

function readRecord(file: string): RecordData {
  try {
    const data: unknown = JSON.parse(readBytes(file).toString());
    if (isRecord(data)) return data;
    throw new Error(`it is not of format ${FORMAT}, so a later release may have written it`);
  } catch (error) {
    throw new Error(`cannot read the record ${file}: ${causeOf(error)}`, { cause: error });
  }
}

function isRecord(data: unknown): data is RecordData {
  return fieldOf(data, 'format') === FORMAT;
}

/** In a container, a user may have no name. */
function loginName(): string {
  return problemWith(() => userInfo()) ? 'unknown' : userInfo().username;
}
