import { randomUUID } from 'node:crypto';
import { isSameCell } from '../../support/csv';
import { digestOf } from '../../support/digest';
import type { Student } from '../submissions/student';
import {
  type Entry,
  isSameSitting,
  type Remark,
  type Origin,
  type Stamp,
  type Typed,
} from './entry';
import type { HandIn } from './hand-in';
import { resultField, RESULTS } from './results';

export const FORMAT = 4;
export const NAME = 'submission';
export const ID = 'id';
export const SCORE = 'score';
/** The field in which `mark` says whose source is the same. No line of a rubric has such a name. */
export const TWINS = '=source';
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

  /** The entries of a field that nothing has replaced. After a merge there may be several, the best first. */
  latestIn(field: string): Entry[] {
    const entries = this.data.entries.filter((one) => one.field === field && !one.isOverruled);
    if (entries.length === 0) return entries;
    const replaced = new Set(entries.flatMap(({ replaces }) => replaces));
    // A correction of the results lasts until the student is marked again.
    const since = RESULTS.has(field) ? this.handIn.revision : 0;
    const rankOf = (entry: Entry): string =>
      `${this.#isOutdated(entry)} ${!!entry.isKept} ${entry.id}`;
    return entries
      .filter(({ id, revision }) => !replaced.has(id) && revision > since)
      .sort((a, b) => (rankOf(a) < rankOf(b) ? -1 : 1));
  }

  /** The values that markers have given in a field without seeing each other's, if they differ. */
  rivalsIn(field: string): Entry[] {
    const rivals = distinct(this.latestIn(field)).sort((a, b) => a.marker.localeCompare(b.marker));
    const isDisputed =
      rivals.length > 1 && rivals.every((one) => isJudgement(one) || field === resultField(SCORE));
    return isDisputed ? rivals : [];
  }

  /** The entry that counts. A disputed field is blank, and the remarks of two markers on one line are joined. */
  entryFor(field: string): Entry | undefined {
    const latest = this.latestIn(field);
    const [best] = latest;
    if (!best || latest.length === 1) return best;
    if (this.rivalsIn(field).length > 0) return { ...best, value: '' };
    const texts = distinct(latest).map(({ value }) => value);
    return best.line ? { ...best, value: texts.join('\n').trim() } : best;
  }

  textOf(field: string): string {
    const typed = this.entryFor(field)?.value;
    if (field === NAME) return (typed || this.handIn.student.name).replaceAll('\n', ' ');
    if (field === ID) return typed || this.handIn.student.id;
    const twins = field === resultField('note') ? this.textOf(TWINS) : '';
    return (
      typed ?? [String(RESULTS.get(field)?.(this.handIn) ?? ''), twins].filter(Boolean).join('; ')
    );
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
    return this.#judgements().filter((entry) => this.#isOutdated(entry));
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
  type(typed: Typed, origin: Origin, hasSeenLatest = true): void {
    if (!hasSeenLatest && !isSameSitting(this.entryFor(typed.field), origin)) {
      this.overrule(typed, origin);
      return;
    }
    this.#enter(typed, origin);
    // Whoever gives a point has read this work. But an old score would hide the new results.
    const isPoint = isJudgement(typed) && !OTHER_FIELDS.includes(typed.field);
    if (!isPoint || typed.work !== this.work) return;
    for (const entry of this.waiting.filter(({ field }) => field !== SCORE))
      this.#enter({ ...entry, work: this.work }, origin, { isKept: true });
  }

  overrule(typed: Typed, origin: Origin): void {
    this.#enter(typed, origin, { isOverruled: true });
  }

  /** Gives these values again, for the present work. */
  confirm(entries: readonly Entry[], origin: Origin): void {
    for (const entry of entries) this.#enter({ ...entry, work: this.work }, origin);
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

  /** Takes in an entry of another copy, unless it is here already. */
  adopt(entry: Omit<Entry, 'revision'>): void {
    if (this.data.entries.some(({ id }) => id === entry.id)) return;
    // A sitting means something only in its own copy.
    this.data.entries.push({ ...entry, sitting: 'merged', revision: this.#stamp().revision });
  }

  #enter({ field, value, work, line }: Typed, origin: Origin, flags = {}): void {
    const replaces = this.latestIn(field).map(({ id }) => id);
    // Two copies of a folder from an earlier release must find the same entries in their old tables.
    const isFromOldTable = this.handIn.isMigrated && origin.sitting === undefined;
    const id = isFromOldTable ? digestOf(field, value, work, ...replaces) : randomUUID().slice(-12);
    const standsIn = (field === SCORE && !this.#isScored(work)) || undefined;
    this.data.entries.push({
      id,
      field,
      value,
      work,
      line,
      replaces,
      standsIn,
      ...origin,
      ...flags,
      ...this.#stamp(),
    });
  }

  /** It is for other work, or stood in for a score that the machine has now given. */
  #isOutdated({ work, standsIn = false }: Entry): boolean {
    return work !== this.work || (standsIn && this.#isScored(work));
  }

  #isScored(work: string): boolean {
    return this.data.handIns.some((handIn) => handIn.work === work && handIn.status === 'marked');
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
  return !line && !RESULTS.has(field) && ![NAME, ID, TWINS].includes(field);
}

function distinct(entries: readonly Entry[]): Entry[] {
  return entries.filter(
    ({ value }, at) => entries.findIndex((other) => isSameCell(other.value, value)) === at,
  );
}
