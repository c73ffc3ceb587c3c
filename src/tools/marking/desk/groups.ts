// What the class did not understand, as groups of students.
import { POINTS, type RubricLine } from '../../assignment/scheme/scheme';
import { digestOf } from '../../support/digest';
import type { Mark } from '../return/mark';

export interface StudentGroup {
  /** It stands in addresses, and stays the same when students come or go. */
  readonly id: string;
  readonly label: string;
  /** What its students have in common. */
  readonly title: string;
  readonly marks: readonly Mark[];
}

/** Each list but the first has the largest group first. */
export class Groups {
  readonly byPoints: readonly { line: RubricLine; groups: StudentGroup[] }[];
  readonly byRule: StudentGroup[];
  readonly byBug: StudentGroup[];
  readonly byRemark: StudentGroup[];
  readonly byMarker: StudentGroup[];

  constructor(marks: readonly Mark[], lines: readonly RubricLine[]) {
    this.byPoints = lines.map((line) => ({ line, groups: groupedByPoints(marks, line) }));
    this.byRule = grouped(marks, 'Wrong: ', ({ record }) => record.handIn.wrongRules ?? []);
    this.byBug = grouped(marks, 'No spec notices if ', missedBy);
    this.byRemark = grouped(marks, 'Remark: ', ({ record }) =>
      record.remarks.map(({ value }) => value),
    );
    this.byMarker = grouped(marks, 'Marked by ', markerOf);
  }

  withId(id: string): StudentGroup | undefined {
    const ofPoints = this.byPoints.flatMap(({ groups }) => groups);
    const all = [ofPoints, this.byRule, this.byBug, this.byRemark, this.byMarker];
    return all.flat().find((group) => group.id === id);
  }
}

function grouped(
  marks: readonly Mark[],
  heading: string,
  labelsOf: (mark: Mark) => readonly string[],
): StudentGroup[] {
  const groups = new Map<string, Mark[]>();
  for (const mark of marks)
    for (const label of new Set(labelsOf(mark))) {
      if (!groups.has(label)) groups.set(label, []);
      groups.get(label)?.push(mark);
    }
  return [...groups]
    .map(([label, own]) => groupOf(heading, label, own))
    .sort((a, b) => b.marks.length - a.marks.length);
}

function groupedByPoints(marks: readonly Mark[], { name }: RubricLine): StudentGroup[] {
  const given = (points: number): Mark[] => marks.filter((one) => one.points.get(name) === points);
  return POINTS.map((points) => groupOf(`${name}: `, String(points), given(points)));
}

function groupOf(heading: string, label: string, marks: readonly Mark[]): StudentGroup {
  return { id: digestOf(heading, label), label, title: heading + label, marks };
}

function missedBy({ record }: Mark): readonly string[] {
  const { counts, bugs } = record.handIn.specs ?? {};
  return counts?.total && bugs ? bugs.missed : [];
}

/** Who has given the most of a student's points, once all are given. */
function markerOf({ record, scheme, points }: Mark): string[] {
  if (points.size < scheme.lines.length) return [];
  const markers = scheme.names.flatMap((name) => record.latestIn(name).map(({ marker }) => marker));
  const countOf = (marker: string): number => markers.filter((other) => other === marker).length;
  const most = Math.max(...markers.map(countOf));
  return markers.filter((marker) => countOf(marker) === most);
}
