import { clip } from '../../support/visible';
import { BUGS } from './bugs';

export const REPORT_FILE = 'hanabi-specs.json';
const MAX_NAMES = 10;

/** How a student's specs did. It is evidence for the rubric's line Tests, and changes no score. */
export interface SpecReport {
  /** On the student's own program. Missing if no spec could be run. */
  readonly counts?: { readonly passed: number; readonly total: number };
  readonly failing: readonly string[];
  /** Why some specs, or all, could not be run. */
  readonly troubles: readonly string[];
  readonly bugs?: {
    readonly missed: readonly string[];
    /** How many passing specs do not use `Replay.read`. */
    readonly untried: number;
    readonly failOnOurs: readonly string[];
  };
}

/** A paragraph for each thing that is worth saying. A list in one has a line for each item. */
export function describeSpecs({ counts, failing, troubles, bugs }: SpecReport): string[] {
  const list = (heading: string, items: readonly string[], most = MAX_NAMES): string[] => {
    const more = items.length > most ? [`and ${items.length - most} more`] : [];
    return items.length > 0
      ? [[heading, ...items.slice(0, most).map((item) => clip(item, 200)), ...more].join('\n- ')]
      : [];
  };
  const paragraphs = [
    ...(counts ? [`Specs that pass on this program: ${counts.passed} of ${counts.total}.`] : []),
    ...troubles.map((trouble) => `Specs: ${trouble}`),
    ...list('These specs fail:', failing),
  ];
  if (!bugs) return paragraphs;
  const untried = `Specs that do not use Replay.read, and so were not tried on the bugs: ${bugs.untried}. A spec of one's own classes is good practice.`;
  const isNoneTried = bugs.untried === counts?.passed && bugs.missed.length === BUGS.length;
  return [
    ...paragraphs,
    `Planted bugs that the specs catch: ${BUGS.length - bugs.missed.length} of ${BUGS.length}.`,
    ...(bugs.untried > 0 ? [untried] : []),
    ...list('These specs do not pass on our solution, so they can catch no bug:', bugs.failOnOurs),
    ...(isNoneTried ? [] : list('No spec notices if:', bugs.missed, BUGS.length)),
  ];
}
