import { isSameSitting, remarkField, type Origin, type Typed } from '../records/entry';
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
  const step = Number(text('step'));
  const origin: Origin = { marker: folder.marker, tool: 'desk', sitting: text('page'), step };
  // It belongs to the work on the lecturer's screen, which may have been replaced meanwhile.
  const work = text('work');
  if (text('field') === CONFIRM) {
    if (work === record.work) record.confirm([...record.waiting, ...record.kept], origin);
    return SAVED;
  }
  const typed = { ...fieldIn(values, record, folder), value: text('value'), work };
  const isOvertaken = record.data.entries.some(
    (one) => one.field === typed.field && isSameSitting(one, origin) && (one.step ?? 0) >= step,
  );
  if (isOvertaken) return SAVED;
  record.type(typed, origin, [typed.value, text('was')].includes(record.textOf(typed.field)));
  return record.textOf(typed.field) === typed.value
    ? SAVED
    : 'Not saved: this was changed elsewhere. Choose which to keep.';
}

function fieldIn(
  values: URLSearchParams,
  record: StudentRecord,
  { scheme }: MarksFolder,
): Pick<Typed, 'field' | 'line'> {
  const field = values.get('field') ?? '';
  const known = record.data.entries.findLast((entry) => entry.field === field);
  if (known ?? [...scheme.names, ...OTHER_FIELDS].includes(field))
    return { field, line: known?.line };
  const [, file, number] = REMARK_BOX.exec(field) ?? [];
  if (!file) throw new Error(`there is no field "${field}"`);
  const code = values.get('code')?.trim() ?? '';
  const line = { work: values.get('work') ?? '', file, number: Number(number), code };
  return { field: remarkField(line), line };
}
