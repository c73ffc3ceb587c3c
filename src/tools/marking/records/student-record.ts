import { randomUUID } from 'node:crypto';
import { isSameCell } from '../../support/csv';
import { digestOf } from '../../support/digest';
import type { Student } from '../submissions/student';
import type { Entry, Remark, Typed } from './entry';
import type { HandIn } from './hand-in';

export const FORMAT = 5;
export const ID = 'id';
export const SCORE = 'score';
/** The columns of design.csv that follow the rubric's. */
export const OTHER_FIELDS = [SCORE, 'comment', 'adjustment', 'reason'];

/** A record as its file holds it. */
export interface RecordData {
  readonly format: number;
  /** What the student was first known by. It never changes. */
  readonly key: string;
  /** The name of the student's files in the folder of marks. */
  readonly stem: string;
  /** Other names that the student has been given. The last one counts. */
  readonly names: string[];
  readonly handIns: [HandIn, ...HandIn[]];
  readonly entries: Entry[];
  /** Whose source is the same, as a sentence. */
  twins?: string;
  /** What the next `return` must tell the lecturer. */
  notices: string[];
  /** `lastFinal` is the last grade that there was. It may be on the course site. */
  returned?: { readonly final?: number; readonly lastFinal?: number; readonly id?: string };
}

/** All that is known about one student. Hand-ins and typed values are only ever added. */
export class StudentRecord {
  readonly id: string;

  constructor(readonly data: RecordData) {
    this.id = digestOf(data.key);
  }

  get handIn(): HandIn {
    return this.data.handIns.at(-1) ?? this.data.handIns[0];
  }

  get work(): string {
    return this.handIn.work;
  }

  get student(): Student {
    const { name, id } = this.handIn.student;
    const latest = this.data.names.at(-1) ?? name;
    return { name: latest.replaceAll('\n', ' '), id: id || this.textOf(ID) };
  }

  get size(): number {
    return this.data.handIns.length + this.data.entries.length;
  }

  get note(): string {
    return [this.handIn.note, this.data.twins].filter(Boolean).join('; ');
  }

  /** Whether the last run that got to this work has given it a score. */
  isScored(work: string): boolean {
    const runs = this.data.handIns.filter(
      ({ status }) => status !== 'stopped' && status !== 'absent',
    );
    return runs.findLast((handIn) => handIn.work === work)?.status === 'marked';
  }

  /** The entries of a field that nothing has replaced. If there are several, the best is first. */
  latestIn(field: string): Entry[] {
    const entries = this.data.entries.filter((one) => one.field === field);
    const replaced = new Set(entries.flatMap(({ replaces }) => replaces));
    const rankOf = (entry: Entry): string =>
      `${this.#isOutdated(entry)} ${!!entry.isKept} ${entry.id}`;
    return entries
      .filter(({ id }) => !replaced.has(id))
      .sort((a, b) => (rankOf(a) < rankOf(b) ? -1 : 1));
  }

  /** The values that markers have given in a field without seeing each other's, if they differ. */
  rivalsIn(field: string): Entry[] {
    const rivals = distinct(this.latestIn(field)).filter(({ line }) => !line);
    rivals.sort((a, b) => a.marker.localeCompare(b.marker) || a.time.localeCompare(b.time));
    return rivals.length > 1 ? rivals : [];
  }

  /** All the latest values of a field, each on a line. So two remarks on one line are both kept. */
  valuesIn(field: string): string {
    const values = distinct(this.latestIn(field)).map(({ value }) => value);
    return values.join('\n').trim();
  }

  /** A disputed field is blank. */
  textOf(field: string): string {
    return this.rivalsIn(field).length > 0 ? '' : this.valuesIn(field);
  }

  /** In the order of the code. */
  get remarks(): Remark[] {
    const all = this.#standing().filter((entry): entry is Remark => entry.line !== undefined);
    return all.sort(
      ({ line: a }, { line: b }) => a.file.localeCompare(b.file, 'en') || a.number - b.number,
    );
  }

  /** The values of design.csv that were given for other work. They hold the grade up. */
  get waiting(): Entry[] {
    return this.#standing().filter((entry) => isJudgement(entry) && this.#isOutdated(entry));
  }

  get kept(): Entry[] {
    return this.#standing().filter(({ isKept, work }) => isKept && work === this.work);
  }

  /** A latest value that it does not `replace` stays, and is its rival. */
  type(
    typed: Typed,
    marker: string,
    id: string = randomUUID().slice(-12),
    replaces = this.latestIn(typed.field),
  ): void {
    this.#enter({ ...typed, id, marker, isKept: undefined }, replaces);
    // Whoever gives a point has read this work. But an old score would hide the new results.
    const isPoint = isJudgement(typed) && !OTHER_FIELDS.includes(typed.field);
    if (!isPoint || typed.work !== this.work) return;
    const others = this.waiting.filter(({ field }) => field !== SCORE);
    this.confirm(others, marker, true);
  }

  /** Gives these values again, for the present work. */
  confirm(entries: readonly Entry[], marker: string, isKept?: boolean): void {
    const { work } = this;
    for (const entry of entries) {
      const id = digestOf(entry.id, work, String(isKept));
      const again = { ...entry, id, work, marker, isKept, standsIn: false };
      this.#enter(again, this.latestIn(entry.field));
    }
  }

  /** Takes in an entry, unless it is here already. */
  adopt(entry: Entry): void {
    if (!this.data.entries.some(({ id }) => id === entry.id)) this.data.entries.push(entry);
  }

  notice(sentence: string): void {
    if (!this.data.notices.includes(sentence)) this.data.notices.push(sentence);
  }

  noteReturned(final: number | undefined): void {
    const lastFinal = final ?? this.data.returned?.lastFinal;
    this.data.returned = { final, lastFinal, id: this.student.id };
    this.data.notices = [];
  }

  #enter(entry: Omit<Entry, 'replaces' | 'time'>, replaced: readonly Entry[]): void {
    const wasUnscored = !!entry.standsIn || !this.isScored(entry.work);
    const standsIn = (entry.field === SCORE && wasUnscored) || undefined;
    const replaces = replaced.map(({ id }) => id);
    this.adopt({ ...entry, replaces, standsIn, time: new Date().toISOString() });
  }

  /** It is for other work, or stood in for a score that the machine has now given. */
  #isOutdated({ work, standsIn = false }: Entry): boolean {
    return work !== this.work || (standsIn && this.isScored(work));
  }

  /** For each field that is not blank, the entry that counts. */
  #standing(): Entry[] {
    return [...new Set(this.data.entries.map(({ field }) => field))].flatMap((field) => {
      const [[best], value] = [this.latestIn(field), this.textOf(field)];
      return best && value ? { ...best, value } : [];
    });
  }
}

function isJudgement({ field, line }: Typed): boolean {
  return !line && field !== ID;
}

function distinct(entries: readonly Entry[]): Entry[] {
  return entries.filter(
    ({ value }, at) => entries.findIndex((other) => isSameCell(other.value, value)) === at,
  );
}
