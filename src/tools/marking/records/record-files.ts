import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fieldOf } from '../../support/fields';
import { cannotRead, namesIn, saveAtomically } from '../../support/files';
import { type ClassData, newClass, Roster } from './roster';
import { FORMAT, type RecordData, StudentRecord } from './student-record';

export const RECORDS = 'records';
export const CLASS = 'class.json';
export const SCHEME = 'scheme.json';

/** The files that hold a folder's records. One is written only if it has changed since it was read. */
export class RecordFiles {
  readonly #texts = new Map<string, string>();

  constructor(
    readonly folder: string,
    readonly oldestFormat = FORMAT,
  ) {}

  get ids(): string[] {
    return this.#names.flatMap((name) => /^(x[\da-f]{16})\.json$/.exec(name)?.[1] ?? []);
  }

  /** Other versions of records, such as a program that keeps folders in sync leaves. */
  get conflicts(): string[] {
    const isOther = (name: string): boolean => !/^x[\da-f]{16}\.json$|^\._|\.tmp$/.test(name);
    return this.#names.filter(isOther).map((name) => join(this.folder, RECORDS, name));
  }

  /** Other versions of design.csv. */
  get otherTables(): string[] {
    const names = namesIn(this.folder).filter((name) =>
      /^(design.+|[^.~].*design.*)\.csv$/i.test(name),
    );
    return names.map((name) => join(this.folder, name));
  }

  fileOf(id: string): string {
    return join(this.folder, RECORDS, `${id}.json`);
  }

  readAll(): Roster {
    const records = this.ids.map((id) => this.read(this.fileOf(id)));
    return new Roster({ ...newClass(), ...this.#read(join(this.folder, CLASS)) }, records);
  }

  read(file: string): StudentRecord {
    return new StudentRecord(this.#read(file));
  }

  save({ id, data }: StudentRecord): void {
    this.#save(this.fileOf(id), data);
  }

  saveClass({ data, records }: Roster): void {
    for (const { id, size } of records) data.sizes[id] = size;
    this.#save(join(this.folder, CLASS), data);
  }

  get #names(): string[] {
    return namesIn(join(this.folder, RECORDS));
  }

  #read(file: string): RecordData & ClassData {
    const isData = (data: unknown): data is RecordData & ClassData =>
      [this.oldestFormat, FORMAT].includes(Number(fieldOf(data, 'format')));
    try {
      const text = readFileSync(file, 'utf8');
      const data: unknown = JSON.parse(text);
      this.#texts.set(file, text);
      if (isData(data)) return data;
      throw new Error(`it is not of format ${FORMAT}, so another release has written it`);
    } catch (error) {
      throw cannotRead(file, error);
    }
  }

  #save(file: string, data: object): void {
    const text = JSON.stringify(data);
    if (text !== this.#texts.get(file)) saveAtomically(file, text);
    this.#texts.set(file, text);
  }
}
