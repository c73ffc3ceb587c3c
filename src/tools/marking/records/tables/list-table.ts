import type { Roster } from '../roster';
import { type Draft, RECORD_COLUMN, recordColumnOf } from './draft';
import { Table } from './table';

/** A table in which deleting a row is an edit. Its header holds a revision, to tell that from an old copy. */
export abstract class ListTable extends Table {
  protected get revision(): number | undefined {
    const revision = this.csv && /\d+$/.exec(recordColumnOf(this.csv))?.[0];
    return revision ? Number(revision) : undefined;
  }

  protected override finish(draft: Draft, roster: Roster): string | undefined {
    return draft.isChanged ? draft.text(`${RECORD_COLUMN} ${roster.revision}`) : undefined;
  }
}
