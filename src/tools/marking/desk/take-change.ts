import { remarkField, type Typed } from '../records/entry';
import type { MarksFolder } from '../records/marks-folder';
import { OTHER_FIELDS, type StudentRecord } from '../records/student-record';
import { CONFIRM, REMARK_BOX, SAVED } from './browser/protocol';

/** Adds what was typed at the desk to the record. It returns what the page should say. */
export function takeChange(
  record: StudentRecord,
  values: URLSearchParams,
  folder: MarksFolder,
): string {
  const text = (name: string): string => values.get(name)?.trim() ?? '';
  // It belongs to the work on the lecturer's screen, which may have been replaced meanwhile.
  const work = text('work');
  if (text('field') === CONFIRM) {
    if (work === record.work) record.confirm([...record.waiting, ...record.kept], folder.marker);
    return SAVED;
  }
  const place = fieldIn(values, record, folder);
  if (!place) return `Not saved: the scheme has no line "${text('field')}". Reload the page.`;
  const { field } = place;
  // A page numbers its changes, since one may arrive twice, or after a later one.
  const page = `${text('page')} `;
  const id = page + text('step').padStart(16, '0') + field;
  const own = record.data.entries.filter((one) => one.field === field && one.id.startsWith(page));
  if (own.some((one) => one.id >= id)) return SAVED;
  const hasSeenAll = text('was') === record.valuesIn(field);
  const seen = record.latestIn(field).filter((one) => hasSeenAll || own.includes(one));
  record.type({ ...place, value: text('value'), work }, folder.marker, id, seen);
  return record.valuesIn(field) === text('value')
    ? SAVED
    : 'This was changed elsewhere too. Both values are kept.';
}

function fieldIn(
  values: URLSearchParams,
  record: StudentRecord,
  { scheme }: MarksFolder,
): Pick<Typed, 'field' | 'line'> | undefined {
  const field = values.get('field') ?? '';
  if ([...scheme.names, ...OTHER_FIELDS].includes(field)) return { field };
  const known = record.latestIn(field);
  if (known[0]?.line ?? known[1]) return { field, line: known[0]?.line };
  const [, file, number] = REMARK_BOX.exec(field) ?? [];
  if (!file) return undefined;
  const code = values.get('code')?.trim() ?? '';
  const line = { work: values.get('work') ?? '', file, number: Number(number), code };
  return { field: remarkField(line), line };
}
