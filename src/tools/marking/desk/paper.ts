import { asLines, textIn } from '../../support/csv';
import { type Dossier, readDossier } from '../mark/dossier';
import { stemOf } from '../mark/marks-folder';
import type { Mark } from '../return/mark';
import { NewWork } from '../return/new-work';
import type { Register } from '../return/register';
import { Remarks } from '../return/remarks';
import { CONFIRM, SAVED } from './browser/protocol';
import { fieldsOf, Journal } from './journal';

/** One student at the desk: their work, and all that has been typed about it. */
export class Paper {
  readonly dossier: Dossier | undefined;
  readonly fields: ReadonlyMap<string, string>;

  constructor(
    readonly register: Register,
    readonly mark: Mark,
  ) {
    this.dossier = readDossier(register.folder, stemOf(register.cellOf(mark, 'feedback')));
    this.fields = fieldsOf(register, mark);
  }

  get fingerprint(): string {
    return this.dossier?.fingerprint ?? 'unknown';
  }

  /** `was` are the values that the page knows of. Any other was typed elsewhere, and is not overwritten. */
  change(values: URLSearchParams): string {
    const [field, work] = [values.get('field') ?? '', values.get('work') ?? ''];
    const value = asStored(values.get('value') ?? '');
    const now = this.fields.get(field) ?? '';
    if (field === CONFIRM) {
      this.#tiePointsTo(work);
      return SAVED;
    }
    const isUndisputed = [value, ...values.getAll('was').map(asStored)].includes(now);
    if (isUndisputed && value !== now) this.#write(field, value, values.get('code') ?? '');
    if (isUndisputed && this.mark.rubric.names.includes(field)) this.#tiePointsTo(work);
    new Journal(this.register).note(this.mark.student, field, value, now);
    return isUndisputed ? SAVED : 'Not saved: this was changed elsewhere. Choose which to keep.';
  }

  #write(field: string, value: string, code: string): void {
    const { sheet, folder, roster } = this.register;
    const [, file, line] = /^(.+):(\d+)$/s.exec(field) ?? [];
    if (sheet.columns.includes(field)) sheet.write(this.mark.student, field, value);
    else if (file)
      new Remarks(folder, roster).write(this.mark.student, {
        file,
        line: Number(line),
        code: code.trim(),
        remark: value,
      });
    else throw new Error(`there is no field "${field}"`);
  }

  /** The points belong to the work on the lecturer's screen, which may have been replaced meanwhile. */
  #tiePointsTo(work: string): void {
    const { folder, roster } = this.register;
    const { student } = this.mark;
    const newWork = new NewWork(folder, roster);
    if (work === this.fingerprint) newWork.confirm(student);
    else newWork.note(student, work, this.fingerprint);
  }
}

/** A text as it will be when it is read back from a table. */
function asStored(text: string): string {
  return textIn(asLines(text.trim()).trim());
}
