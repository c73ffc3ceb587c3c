import { digestOf } from '../../support/digest';
import type { Student } from '../submissions/student';
import {
  type Entry,
  isSameSitting,
  type Remark,
  type Source,
  type Stamp,
  type Typed,
} from './entry';
import type { HandIn } from './hand-in';
import { resultField, RESULTS } from './results';

export const FORMAT = 4;
export const NAME = 'submission';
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
  readonly handIns: [HandIn & Stamp, ...(HandIn & Stamp)[]];
  readonly entries: Entry[];
  /** What the next `return` must tell the lecturer. */
  notices: string[];
  returned?: Returned;
}

export interface Returned {
  readonly final?: number;
  /** The last grade that there was. It may be on the course site. */
  readonly lastFinal?: number;
  readonly letter?: string;
  readonly revision: number;
}

export function idOf(key: string): string {
  return digestOf(key);
}

/** All that is known about one student. Hand-ins and typed values are only ever added. */
export class StudentRecord {
  readonly id: string;
  readonly #stamp: () => Stamp;

  constructor(
    readonly data: RecordData,
    stamp: () => Stamp,
  ) {
    this.id = idOf(data.key);
    this.#stamp = stamp;
  }

  get handIn(): HandIn & Stamp {
    return this.data.handIns.at(-1) ?? this.data.handIns[0];
  }

  get work(): string {
    return this.handIn.work;
  }

  get student(): Student {
    return { name: this.textOf(NAME), id: this.textOf(ID) };
  }

  get revision(): number {
    return Math.max(this.handIn.revision, this.data.entries.at(-1)?.revision ?? 0);
  }

  /** The record as it was then. */
  asOf(revision: number): StudentRecord {
    const isThere = (one: Stamp): boolean => one.revision <= revision;
    const [first, ...later] = this.data.handIns;
    const entries = this.data.entries.filter(isThere);
    return new StudentRecord(
      { ...this.data, handIns: [first, ...later.filter(isThere)], entries },
      this.#stamp,
    );
  }

  /** The entry that counts. A correction of the results lasts until the student is marked again. */
  entryFor(field: string): Entry | undefined {
    const entry = this.data.entries.findLast((one) => one.field === field && !one.isOverruled);
    return entry && RESULTS.has(field) && entry.revision < this.handIn.revision ? undefined : entry;
  }

  textOf(field: string): string {
    const typed = this.entryFor(field)?.value;
    if (field === NAME) return (typed || this.handIn.student.name).replaceAll('\n', ' ');
    if (field === ID) return typed || this.handIn.student.id;
    return typed ?? String(RESULTS.get(field)?.(this.handIn) ?? '');
  }

  /** A cell of the student's row in marks.csv. */
  result(column: string): string {
    return this.textOf(resultField(column));
  }

  hasEverHeld(field: string, isValue: (value: string) => boolean): boolean {
    const changes = [...this.data.handIns, ...this.data.entries];
    return changes.some(({ revision }) => isValue(this.asOf(revision).textOf(field)));
  }

  /** In the order of the code. */
  get remarks(): Remark[] {
    return this.#standing()
      .filter((entry): entry is Remark => entry.line !== undefined)
      .sort(
        (a, b) => a.line.file.localeCompare(b.line.file, 'en') || a.line.number - b.line.number,
      );
  }

  /** The values of design.csv that were given for other work. They hold the grade up. */
  get waiting(): Entry[] {
    // A score may have stood in for one that the machine could not give, and now has given.
    const firstScored = this.data.handIns.find(
      ({ work, status }) => work === this.work && status === 'marked',
    );
    return this.#judgements().filter(
      ({ field, work, revision }) =>
        work !== this.work || (field === SCORE && revision < (firstScored?.revision ?? 0)),
    );
  }

  get kept(): Entry[] {
    return this.#judgements().filter(({ isKept, work }) => isKept && work === this.work);
  }

  /** The overruled values of the fields in which nothing has been typed since. */
  get overruled(): Entry[] {
    return this.data.entries.filter(
      ({ isOverruled, field, value, revision }) =>
        isOverruled &&
        revision > (this.entryFor(field)?.revision ?? 0) &&
        value !== this.textOf(field),
    );
  }

  add(handIn: HandIn): void {
    const corrected = this.entryFor(resultField(SCORE));
    if (corrected)
      this.notice(`marked again, so the score ${corrected.value} typed in marks.csv is gone`);
    this.data.handIns.push({ ...handIn, ...this.#stamp() });
  }

  /** `hasSeenLatest` says whether the typist saw the field's present value. Their own does not matter. */
  type(typed: Typed, source: Source, hasSeenLatest = true): void {
    if (!hasSeenLatest && !isSameSitting(this.entryFor(typed.field), source)) {
      this.overrule(typed, source);
      return;
    }
    this.#enter(typed, source);
    // Whoever gives a point has read this work. But an old score would hide the new results.
    const isPoint = isJudgement(typed) && !OTHER_FIELDS.includes(typed.field);
    if (!isPoint || typed.work !== this.work) return;
    for (const entry of this.waiting.filter(({ field }) => field !== SCORE))
      this.#enter({ ...entry, work: this.work }, source, { isKept: true });
  }

  overrule(typed: Typed, source: Source): void {
    this.#enter(typed, source, { isOverruled: true });
  }

  /** Gives these values again, for the present work. */
  confirm(entries: readonly Entry[], source: Source): void {
    for (const entry of entries) this.#enter({ ...entry, work: this.work }, source);
  }

  notice(sentence: string): void {
    if (!this.data.notices.includes(sentence)) this.data.notices.push(sentence);
  }

  noteReturned(final: number | undefined, letter: string | undefined): void {
    this.data.returned = {
      final,
      lastFinal: final ?? this.data.returned?.lastFinal,
      letter,
      revision: this.revision,
    };
    this.data.notices = [];
  }

  #enter({ field, value, work, line }: Typed, source: Source, flags = {}): void {
    this.data.entries.push({ field, value, work, line, ...source, ...flags, ...this.#stamp() });
  }

  #standing(): Entry[] {
    const fields = new Set(this.data.entries.map(({ field }) => field));
    return [...fields].flatMap((field) => this.entryFor(field) ?? []).filter(({ value }) => value);
  }

  #judgements(): Entry[] {
    return this.#standing().filter(isJudgement);
  }
}

function isJudgement({ field, line }: Typed): boolean {
  return !line && !RESULTS.has(field) && field !== NAME && field !== ID;
}
