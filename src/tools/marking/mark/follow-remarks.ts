import { diffArrays } from 'diff';
import { type CodeLine, remarkField } from '../records/entry';
import type { StudentRecord } from '../records/student-record';
import type { Version } from '../records/work-copy';

/** Moves each remark to its line in the new work. One whose line is gone stays with the old work. */
export function followRemarks(
  record: StudentRecord,
  [old, now]: readonly [Version, Version],
  marker: string,
): void {
  for (const remark of record.remarks.filter(({ line }) => line.work === old.work)) {
    const line = inPlace(remark.line, old, now) ?? elsewhere(remark.line, old, now);
    if (!line || record.textOf(remarkField(line))) continue;
    record.type({ ...remark, value: '' }, marker);
    record.type({ field: remarkField(line), value: remark.value, work: now.work, line }, marker);
  }
}

/** The line is still there, though lines around it have come or gone. */
function inPlace(line: CodeLine, old: Version, now: Version): CodeLine | undefined {
  const linesOf = ({ files }: Version): string[] => [...(files.get(line.file) ?? [])];
  let [oldEnd, newEnd] = [0, 0];
  for (const { added, removed, count } of diffArrays(linesOf(old), linesOf(now))) {
    if (!added) oldEnd += count;
    if (!removed) newEnd += count;
    if (oldEnd < line.number) continue;
    return removed ? undefined : { ...line, work: now.work, number: line.number + newEnd - oldEnd };
  }
  return undefined;
}

/** The line has been moved, perhaps to another file. That is certain only if no other is like it. */
function elsewhere(line: CodeLine, old: Version, now: Version): CodeLine | undefined {
  const code = old.files.get(line.file)?.[line.number - 1];
  const placesIn = ({ work, files }: Version): CodeLine[] =>
    [...files].flatMap(([file, lines]) =>
      lines.flatMap((text, at) => (text === code ? { ...line, work, file, number: at + 1 } : [])),
    );
  const [place, another] = placesIn(now);
  return placesIn(old).length === 1 && !another ? place : undefined;
}
