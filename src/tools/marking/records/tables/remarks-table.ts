import { isSameCell } from '../../../support/csv';
import { type CodeLine, remarkField } from '../entry';
import type { Roster } from '../roster';
import type { StudentRecord } from '../student-record';
import type { Cells, Row } from './draft';
import { ListTable } from './list-table';

/** remarks.csv: a row for each remark on a line of code. */
export class RemarksTable extends ListTable {
  protected override readonly columns = ['file', 'line', 'code', 'remark'];
  protected override readonly needed = this.columns;

  constructor(folder: string, marker: string) {
    super(folder, 'remarks.csv', marker);
  }

  protected override rowsFor(record: StudentRecord): Cells[] {
    return record.remarks.map(
      ({ line: { file, number, code }, value }) =>
        new Map(Object.entries({ file, line: String(number), code, remark: value })),
    );
  }

  /** A row that was copied, and given another student's name, is that student's. */
  protected override ownerOf(
    row: Row,
    stated: StudentRecord | undefined,
    roster: Roster,
  ): StudentRecord | undefined {
    const isRenamed = !stated || !isSameCell(row.student.name, stated.student.name);
    return (isRenamed ? roster.namedBy(row.student) : undefined) ?? stated;
  }

  protected override faultsIn(row: Row, _at: number, record: StudentRecord): string[] {
    const [file = '', line = ''] = [row.cells.get('file'), row.cells.get('line')];
    if (!/^[1-9]\d*$/.test(line))
      return [
        `${this.placeOf(row)}, column "line": expected a number in digits alone, found "${line}"`,
      ];
    const isKnown =
      record.data.handIns.every(({ copy }) => !copy) ||
      record.data.handIns.some(({ copy }) => copy?.paths.includes(file)) ||
      record.data.entries.some((entry) => entry.line?.file === file);
    return isKnown || this.revision === undefined
      ? []
      : [`${this.placeOf(row)}, column "file": the student has no file "${file}"`];
  }

  protected override takeEdits(record: StudentRecord, rows: Row[]): void {
    const listed = this.revision === undefined ? undefined : record.asOf(this.revision);
    const seen = new Map<string, { line: CodeLine; texts: Set<string>; base?: StudentRecord }>();
    for (const { cells, base = listed } of rows) {
      const line = lineIn(cells, base ?? record);
      const known = seen.get(remarkField(line)) ?? { line, texts: new Set<string>(), base };
      seen.set(remarkField(line), known);
      known.texts.add(cells.get('remark') ?? '');
    }
    for (const { field, line } of [...(listed?.remarks ?? []), ...record.remarks])
      if (!seen.has(field)) seen.set(field, { line, texts: new Set(), base: listed });
    for (const [field, { line, texts, base }] of seen) {
      const value = [...texts].join('\n').trim();
      this.takeCell(record, { field, value, line }, base, base && this.revision);
    }
  }
}

/** The line of the remark that a row shows. If it shows none, it is about the work of its time. */
function lineIn(cells: Cells, record: StudentRecord): CodeLine {
  const [file = '', code = ''] = [cells.get('file'), cells.get('code')];
  const number = Number(cells.get('line'));
  const known = record.remarks.find(
    ({ line }) => line.file === file && line.number === number && isSameCell(code, line.code),
  );
  return known?.line ?? { work: record.work, file, number, code };
}
