import { html, type Html } from '../../support/html';
import type { Entry, Remark } from '../records/entry';
import type { MarksFolder } from '../records/marks-folder';
import { OTHER_FIELDS, SCORE, type StudentRecord } from '../records/student-record';
import type { Mark } from '../return/mark';
import { CONFIRM, type Standing } from './browser/protocol';

const CHOICE_KEYS = ['u', 'i', 'o'];

/** `work` is the fingerprint of what the page shows. */
export function standingOf(mark: Mark, folder: MarksFolder, work: string | null): Standing {
  const { record, scheme, points, results, final } = mark;
  const { twins = '' } = record.data;
  const notices = [
    ...mark.disputed.map((field, at) => disputeAbout(field, record, at === 0)),
    ...(work === record.work
      ? aboutNewWork(record)
      : [html`This student has been marked again, with new work. Reload the page to read it.`]),
    ...[...mark.problems, ...folder.troubles.values(), twins && `Note: ${twins}.`]
      .filter(Boolean)
      .map((problem) => html`${problem}`),
  ];
  const summary = html`<p>Results <b>${results ?? 'none'}</b> · Design <b>${scheme.earnedBy(points)}</b> of ${scheme.most} · Mark <b id="final">${final ?? 'not yet'}</b></p>
${notices.map((notice) => html`<p class="notice">${notice}</p>`)}`;
  const onPage = record.remarks.filter(({ line }) => line.work === work);
  const apart = record.remarks.filter(({ line }) => line.work !== work && work === record.work);
  const fields: (readonly [string, string])[] = [
    ...[...scheme.names, ...OTHER_FIELDS].map((field) => [field, record.textOf(field)] as const),
    ...onPage.map(({ line, value }) => [`${line.file}:${line.number}`, value] as const),
  ];
  return {
    fields: Object.fromEntries(fields),
    disputes: Object.fromEntries(mark.disputed.map((field) => [field, record.valuesIn(field)])),
    lines: scheme.names,
    summary: summary.text,
    apart: apart.map((remark) => describeApart(remark, record).text).join(''),
  };
}

function aboutNewWork({ waiting, kept }: StudentRecord): Html[] {
  const namesOf = (entries: readonly Entry[]): string =>
    entries.map(({ field, value }) => (field === SCORE ? `the score ${value}` : field)).join(', ');
  const confirm = button('confirm them (Y)', { field: CONFIRM, value: '' }, '', 'y');
  const ofWaiting = html`New work. Given for an earlier one: ${namesOf(waiting)}. Change them, or ${confirm}`;
  const ofKept = html`Kept from the earlier work: ${namesOf(kept)}. They count. You can change them, or ${confirm}`;
  return [...(waiting.length > 0 ? [ofWaiting] : []), ...(kept.length > 0 ? [ofKept] : [])];
}

/** The first dispute gets the keys. */
function disputeAbout(field: string, record: StudentRecord, hasKeys: boolean): Html {
  const choices = record.rivalsIn(field).map((entry, at) => {
    const key = (hasKeys && CHOICE_KEYS[at]) || '';
    const earlier = entry.work === record.work ? '' : ', for earlier work';
    return html` ${button(`${entry.marker}: ${entry.value || 'nothing'}${earlier}${key && ` (${key.toUpperCase()})`}`, entry, record.valuesIn(field), key)}`;
  });
  return html`The markers differ on ${field}. Keep${choices}`;
}

function describeApart(remark: Remark, record: StudentRecord): Html {
  const { line, value, work } = remark;
  const state =
    work === record.work
      ? html`It is in the letter.`
      : html`It is not in the letter. ${button('Put it in (K)', remark, value, 'k')}`;
  return html`<p class="notice">The line of this remark is gone. It was ${line.file}:${line.number}, <code>${line.code}</code><br /><b>${value}</b><br />${state} ${button('Delete it', { ...remark, value: '' }, value)}</p>`;
}

/** It types a value into a field, in place of what that `was`. */
function button(
  label: string,
  { field, value }: Pick<Entry, 'field' | 'value'>,
  was: string,
  key = '',
): Html {
  return html`<button data-field="${field}" data-value="${value}" data-was="${was}" data-key="${key}">${label}</button>`;
}
