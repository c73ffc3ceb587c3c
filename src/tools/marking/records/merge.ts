// Adds what was typed in another copy of a folder of marks.
import { isSameCell } from '../../support/csv';
import { digestOf } from '../../support/digest';
import { realPathOf } from '../../support/files';
import { type Entry, labelOf } from './entry';
import type { HandIn } from './hand-in';
import type { MarksFolder } from './marks-folder';
import { RESULTS } from './results';
import type { Roster } from './roster';
import { type StudentRecord, TWINS } from './student-record';

/** Another marker's copy, as it is now. */
export class OtherCopy {
  /** What could not be taken from it. */
  readonly warnings: string[];
  readonly #stored: Roster;
  readonly #edited: Roster;
  readonly #origin: string;

  constructor(readonly folder: MarksFolder) {
    ({ stored: this.#stored, edited: this.#edited } = folder.peek());
    this.#origin = digestOf(realPathOf(folder.path));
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
  addTo(roster: Roster): number {
    let students = 0;
    for (const theirs of this.#edited.records) {
      const ours = roster.withId(theirs.id);
      if (!ours) {
        this.warnings.push(
          `${theirs.student.name} is only in ${this.folder.path}; mark them here too, and merge again`,
        );
        continue;
      }
      const { revision } = ours;
      const stored = this.#stored.withId(theirs.id) ?? theirs;
      // A correction of the results holds only for the marking that it corrects.
      const holds = ({ field, revision }: Entry): boolean =>
        field !== TWINS &&
        (!RESULTS.has(field) ||
          (revision > theirs.handIn.revision && isSameHandIn(theirs.handIn, ours.handIn)));
      for (const entry of [...stored.data.entries, ...this.#tableEditsOf(theirs, stored)].filter(
        holds,
      ))
        ours.adopt(entry);
      this.#followCorrections(ours, theirs);
      if (ours.revision > revision) students++;
    }
    return students;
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
    for (const taken of ours.data.entries.filter(({ origin }) => origin === this.#origin)) {
      const { field, value, id } = taken;
      const now = theirs.entryFor(field);
      if (!ours.latestIn(field).includes(taken) || isSameCell(value, theirs.textOf(field)))
        continue;
      if (now && !taken.replaces.includes(now.id))
        ours.adopt(this.#standInFor({ ...now, replaces: [] }, [id, ...taken.replaces]));
      else
        this.warnings.push(
          `${ours.student.name}: ${labelOf(taken)} is no longer "${value}" in ${this.folder.path}, but stays so here`,
        );
    }
  }

  #standInFor(entry: Entry, replaces: readonly string[]): Entry {
    const { field, value, work } = entry;
    return {
      ...entry,
      id: digestOf(this.#origin, field, value, work, ...replaces),
      replaces,
      origin: this.#origin,
    };
  }
}

type Stamped = HandIn & { readonly time: string };

function isSameHandIn(one: Stamped, other: Stamped | undefined): boolean {
  const isMigrated = one.isMigrated && other?.isMigrated;
  return isMigrated ? one.work === other.work && one.note === other.note : one.time === other?.time;
}
