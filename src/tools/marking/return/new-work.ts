import { join } from 'node:path';
import { problemWith } from '../../support/cause';
import { keyOf, type Roster, type Student } from '../submissions/student';
import { DesignSheet, type Entry } from './design-sheet';
import { Ledger } from './ledger';
import type { Points } from './rubric';

export const NEW_WORK = 'new-work.csv';
const UNKNOWN = 'unknown';

/** new-work.csv: the students whose points were given for other work than the one that was scored. */
export class NewWork {
  readonly #ledger: Ledger;
  readonly #sheet: DesignSheet;

  constructor(folder: string, roster: Roster) {
    this.#ledger = new Ledger(join(folder, NEW_WORK), ['points', 'given for'], roster);
    this.#sheet = new DesignSheet(folder, roster);
  }

  /** The keys of those who wait. Points that have been changed since are points for the new work. */
  waitingAmong(entries: ReadonlyMap<string, Entry>): Set<string> {
    const waiting = [...this.#ledger.read()].filter(([key, [row]]) =>
      [UNKNOWN, textOf(entries.get(key)?.points)].includes(row?.[0] ?? ''),
    );
    return new Set(waiting.map(([key]) => key));
  }

  /** One work takes the place of another. Both are named by their fingerprints. */
  note(student: Student, before: string | undefined, now: string): void {
    if (before === now) return;
    // The points stay unknown if design.csv cannot be read.
    let points: Points | undefined;
    problemWith(() => {
      points = this.#sheet.entries().get(keyOf(student))?.points ?? new Map();
    });
    const text = points ? textOf(points) : UNKNOWN;
    this.#ledger.update(student, ([row]) => {
      const givenFor = (row?.[0] === text ? row[1] : before) ?? UNKNOWN;
      return points?.size === 0 || givenFor === now ? [] : [[text, givenFor]];
    });
  }

  confirm(student: Student): void {
    this.#ledger.update(student, () => []);
  }
}

function textOf(points: Points = new Map()): string {
  return [...points].map(([line, given]) => `${line} ${given}`).join(', ');
}
