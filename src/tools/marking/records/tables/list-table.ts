import type { Roster } from '../roster';
import type { StudentRecord } from '../student-record';
import { type Draft, RECORD_COLUMN, recordColumnOf } from './draft';
import { RecordTable } from './table';

/** A table in which deleting a row is an edit. Its header holds a revision, to tell that from an old copy. */
export abstract class ListTable extends RecordTable {
  protected get revision(): number | undefined {
    const revision = this.csv && /\d+$/.exec(recordColumnOf(this.csv))?.[0];
    return revision ? Number(revision) : undefined;
  }

  protected override finish(draft: Draft, roster: Roster): string | undefined {
    const { revision = Infinity } = this;
    const isOutdated = (record: StudentRecord): boolean =>
      record.asOf(revision).work !== record.work ||
      record.data.entries.some((entry) => entry.tool === this.name && entry.revision > revision);
    return draft.isChanged || roster.records.some(isOutdated)
      ? draft.text(`${RECORD_COLUMN} ${roster.revision}`)
      : undefined;
  }
}
