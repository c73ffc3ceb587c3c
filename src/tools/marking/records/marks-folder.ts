import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_SCHEME, readScheme } from '../../assignment/scheme/read-scheme';
import type { Scheme } from '../../assignment/scheme/scheme';
import { causeOf, problemWith } from '../../support/cause';
import { digestOf } from '../../support/digest';
import { digestOfFile, isFile, readBytes, saveAtomically } from '../../support/files';
import { DESIGN, DesignTable } from './design-table';
import { withLock } from './lock';
import { migrate } from './migration';
import { CLASS, RecordFiles, RECORDS, SCHEME } from './record-files';
import { MARKS, REPORTS } from './reports';
import { newClass, Roster } from './roster';
import type { StudentRecord } from './student-record';

/** Owns the students' records, which are the only truth, and keeps the tables in step with them. */
export class MarksFolder {
  readonly schemeFile: string;
  /** As the last update found it. It is missing if it could not be read. */
  table: DesignTable | undefined;
  /** By the name of a table: why the last update could not read it, or could not write it. */
  readonly troubles = new Map<string, string>();
  #scheme: Scheme | undefined;
  #conflicts: string[] = [];
  #lastState = '';

  constructor(
    readonly path: string,
    /** Tells the lecturer at once, since the command may yet fail. */
    readonly tell: (line: string) => void,
    readonly marker = loginName(),
  ) {
    this.schemeFile = join(path, SCHEME);
  }

  get isInUse(): boolean {
    return [CLASS, RECORDS, MARKS].some((name) => existsSync(join(this.path, name)));
  }

  /** As the last update found it. */
  get scheme(): Scheme {
    return (this.#scheme ??= this.#readScheme());
  }

  /** Why a student can get no grade, whatever their record says. */
  problemsOf({ id }: StudentRecord): string[] {
    const conflicts = this.#conflicts.filter((file) => file.includes(id));
    const advise = (file: string): string =>
      `"${file}" is a second version of the record; take it in with hanabi merge "${this.path}" "${file}", and then delete it`;
    return [...conflicts.map(advise), this.table?.refusals.get(id) ?? []].flat();
  }

  /** What is wrong with the folder, beside what each student lacks. */
  warningsIn({ data, missing }: Roster): string[] {
    const files = new RecordFiles(this.path);
    const advice = 'put it back from a backup or from another copy, or mark the student again';
    const lost = missing.map(
      ([id, name]) => `${name} has no grade: ${files.fileOf(id)} is missing; ${advice}`,
    );
    const unread = files.otherTables.map((one) => `${one} is not read; merge it, or move it away`);
    return [...data.warnings, ...lost, ...unread];
  }

  /** The same, for a command that prints them. An edited report is named only once. */
  takeWarnings(roster: Roster): string[] {
    const warnings = this.warningsIn(roster);
    roster.data.warnings.length = 0;
    return warnings;
  }

  /** An update that throws unless `mark` has written here, and design.csv can be read. */
  open<T>(action: (roster: Roster) => T): T {
    if (!this.isInUse) readBytes(join(this.path, MARKS));
    return this.update((roster) => {
      if (!this.table) throw new Error(this.troubles.get(DESIGN));
      return action(roster);
    });
  }

  /** Takes the edits of design.csv, lets `action` change the records, and saves all. Others wait meanwhile. */
  update<T>(action: (roster: Roster) => T): T {
    return this.locked((files) => {
      const roster = this.#readRoster(files);
      const scheme = (this.#scheme = this.#readScheme());
      [this.#conflicts, this.#lastState] = [files.conflicts, ''];
      this.troubles.clear();
      try {
        this.table = new DesignTable(join(this.path, DESIGN), scheme);
      } catch (error) {
        this.table = undefined;
        this.troubles.set(DESIGN, causeOf(error));
      }
      for (const report of REPORTS) report.keepIfEdited(this.path, roster);
      this.table?.read(roster, { marker: this.marker });
      const result = action(roster);
      for (const record of roster.records) files.save(record);
      this.#writeTables(roster);
      files.saveClass(roster);
      return result;
    });
  }

  /** For one who needs only some of the records. The tables catch up at the next update. */
  locked<T>(action: (files: RecordFiles) => T): T {
    return withLock(join(this.path, '.lock'), () => action(new RecordFiles(this.path)));
  }

  /** All the records, as they stand now. */
  roster(): Roster {
    return this.#isInStep ? new RecordFiles(this.path).readAll() : this.update((roster) => roster);
  }

  /** It reads only this one record, unless design.csv has something new. */
  recordWith(key: string): StudentRecord | undefined {
    if (!this.#isInStep) return this.roster().withId(digestOf(key));
    const files = new RecordFiles(this.path);
    const file = files.fileOf(digestOf(key));
    return isFile(file) ? files.read(file) : undefined;
  }

  get #isInStep(): boolean {
    return this.troubles.size === 0 && this.#lastState === this.#state;
  }

  get #state(): string {
    const files = [join(this.path, DESIGN), this.schemeFile];
    return [...files.map(digestOfFile), ...new RecordFiles(this.path).conflicts].join();
  }

  #readRoster(files: RecordFiles): Roster {
    if (!this.isInUse) files.saveClass(new Roster(newClass(), []));
    if (!isFile(join(this.path, CLASS))) this.tell(migrate(this.path, this.marker));
    return files.readAll();
  }

  #readScheme(): Scheme {
    if (isFile(this.schemeFile)) return readScheme(this.schemeFile);
    throw new Error(
      `${this.schemeFile} is missing, so no mark can be worked out; copy the course's scheme there (ours is ${DEFAULT_SCHEME})`,
    );
  }

  #writeTables(roster: Roster): void {
    const write = (name: string, text: string): void => {
      const file = join(this.path, name);
      const cause = problemWith(() => {
        const found = digestOfFile(file);
        if (name === DESIGN && found !== this.table?.digest)
          throw new Error(`${file} is being saved by another program`);
        if (found !== digestOf(text)) saveAtomically(file, text);
        roster.data.written[name] = digestOf(text);
      });
      const advice = cause?.replace(/^cannot write.*/, '$&; if Excel has it open, close it');
      if (advice) this.troubles.set(name, `${name} is not up to date: ${advice}`);
    };
    for (const report of REPORTS) write(report.name, report.textOf(roster));
    if (this.table) write(DESIGN, this.table.textFor(roster));
    this.#lastState = this.#state;
  }
}

/** In a container, a user may have no name. */
function loginName(): string {
  return problemWith(() => userInfo()) ? 'unknown' : userInfo().username;
}
