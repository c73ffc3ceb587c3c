// Adds what was typed in another copy of a folder of marks.
import { isSameCell } from '../../support/csv';
import { digestOf } from '../../support/digest';
import { type Entry, labelOf } from './entry';
import { feedbackIn } from './feedback-file';
import type { HandIn } from './hand-in';
import type { MarksFolder } from './marks-folder';
import { resultField, RESULTS } from './results';
import type { Roster } from './roster';
import { SCORE, type StudentRecord, TWINS } from './student-record';

/** Another marker's copy, as it is now. */
export class OtherCopy {
  /** What could not be taken from it. */
  readonly warnings: string[];
  /** The cells that it has changed since an earlier merge. */
  readonly corrections = new Set<string>();
  readonly #stored: Roster;
  readonly #edited: Roster;
  readonly #identity: string;

  constructor(readonly folder: MarksFolder) {
    ({ stored: this.#stored, edited: this.#edited } = folder.peek());
    this.#identity = folder.identity;
    this.warnings = folder.tables.flatMap((table) => [
      ...this.#edited.records.flatMap((record) => table.refusalsOf(record)),
      ...table.strays.map(({ place }) => `${place}: no student has this name and ID`),
    ]);
  }

  /** Both began with the same run of `mark`. */
  isCopyOf(roster: Roster): boolean {
    return this.#stored.records.some(({ id, data }) =>
      isSameHandIn(data.handIns[0], roster.withId(id)?.data.handIns[0]),
    );
  }

  /** Returns how many students have got something new. */
  addTo(roster: Roster, marks: string): number {
    let students = 0;
    for (const theirs of this.#edited.records) {
      const ours = roster.withId(theirs.id);
      if (!ours) {
        this.warnings.push(
          `${theirs.student.name} is only in ${this.folder.path}; mark them here too, and merge again`,
        );
        continue;
      }
      const before = ours.asOf(ours.revision);
      for (const entry of this.#entriesFor(ours, theirs)) ours.adopt(entry);
      this.#followCorrections(ours, theirs);
      compareScores(ours, [before, theirs]);
      this.#compareFeedback(theirs, marks);
      if (ours.revision > before.revision) students++;
    }
    return students;
  }

  #entriesFor(ours: StudentRecord, theirs: StudentRecord): Entry[] {
    const stored = this.#stored.withId(theirs.id) ?? theirs;
    // A correction of the results holds only for the marking that it corrects.
    const holds = ({ field, revision }: Entry): boolean =>
      !RESULTS.has(field) ||
      (revision > theirs.handIn.revision && isSameHandIn(theirs.handIn, ours.handIn));
    return [...stored.data.entries, ...this.#tableEditsOf(theirs, stored)].filter(
      (entry) => entry.field !== TWINS && holds(entry) && !wasTypedOver(entry, ours),
    );
  }

  /** The copy has not stored these. They get IDs that are the same at every merge. */
  #tableEditsOf(theirs: StudentRecord, stored: StudentRecord): Entry[] {
    const fresh = theirs.data.entries.filter(({ revision }) => revision > stored.revision);
    return fresh
      .filter((entry) => entry.isOverruled ?? theirs.latestIn(entry.field).includes(entry))
      .map((entry) =>
        this.#standInFor(
          entry,
          stored.latestIn(entry.field).map(({ id }) => id),
        ),
      );
  }

  /** A cell that an earlier merge has taken may have been typed over since. The copy knows nothing of that. */
  #followCorrections(ours: StudentRecord, theirs: StudentRecord): void {
    for (const taken of ours.data.entries.filter(({ copy }) => copy === this.#identity)) {
      const value = theirs.textOf(taken.field);
      if (!ours.latestIn(taken.field).includes(taken) || isSameCell(taken.value, value)) continue;
      const now = { ...(theirs.entryFor(taken.field) ?? taken), value };
      ours.adopt(this.#standInFor(now, [taken.id, ...taken.replaces]));
      this.corrections.add(
        `${ours.student.name}: ${this.folder.path} has changed ${labelOf(taken)} from "${taken.value}" to "${value}"`,
      );
    }
  }

  #compareFeedback({ handIn: { feedback } }: StudentRecord, marks: string): void {
    if (!feedback?.file) return;
    const text = feedbackIn(this.folder.path, feedback.file);
    if (![undefined, feedback.text, feedbackIn(marks, feedback.file)].includes(text))
      this.warnings.push(
        `${feedback.file} has been edited in ${this.folder.path}; to keep that, copy it to ${marks}`,
      );
  }

  #standInFor(entry: Entry, replaces: readonly string[]): Entry {
    const id = digestOf(this.#identity, changeOf({ ...entry, replaces }));
    return { ...entry, id, replaces, copy: this.#identity };
  }
}

function changeOf({ field, value, work, replaces }: Entry): string {
  return digestOf(field, value, work, ...replaces);
}

/** An edit of a table comes with another ID once its copy has stored it, or has been copied again. */
function wasTypedOver(entry: Entry, { data: { entries } }: StudentRecord): boolean {
  return entries.some(
    (taken) =>
      taken.copy &&
      changeOf(taken) === changeOf(entry) &&
      entries.some(({ copy, replaces }) => !copy && replaces.includes(taken.id)),
  );
}

/** A score in design.csv hides one in marks.csv. If no copy had both, they are rivals. */
function compareScores(ours: StudentRecord, copies: readonly StudentRecord[]): void {
  const [own, hidden] = [ours.textOf(SCORE), ours.entryFor(resultField(SCORE))];
  if (!own || !hidden?.value || isSameCell(hidden.value, String(ours.handIn.score))) return;
  if (!copies.some((one) => one.textOf(SCORE) === own && one.result(SCORE) === hidden.value))
    ours.adopt({ ...hidden, id: digestOf(hidden.id), field: SCORE, replaces: [], copy: undefined });
}

type Stamped = HandIn & { readonly time: string };

function isSameHandIn(one: Stamped, other: Stamped | undefined): boolean {
  const isMigrated = one.isMigrated && other?.isMigrated;
  return isMigrated ? one.work === other.work && one.note === other.note : one.time === other?.time;
}
