import { html } from '../../support/html';
import type { MarksFolder } from '../records/marks-folder';
import type { Mark } from '../return/mark';
import { summaryOf } from './class-summary';
import { addressOf, framed, inBlocks } from './frame';
import { Groups } from './groups';

/** With the ID of a group, it lists only that group's students. */
export function classPage(
  all: readonly Mark[],
  folder: MarksFolder,
  groupId: string,
  warnings: readonly string[],
): string {
  const groups = new Groups(all, folder.scheme.lines);
  const group = groups.withId(groupId);
  const marks = group?.marks ?? all;
  const rows = marks.map((mark) => {
    const { record, student, points, scheme, results, final } = mark;
    const attention = [
      results === undefined && 'not marked',
      record.handIn.hasSlip && !mark.isScoreSetByTeacher && 'a slip of form',
      record.waiting.length > 0 && 'new work',
      record.remarks.some(({ work }) => work !== record.work) && 'a remark has lost its line',
      mark.disputed.length > 0 && 'the markers differ',
      record.data.twins,
    ];
    const design = points.size > 0 ? `${scheme.earnedBy(points)} of ${scheme.most}` : '';
    return html`<tr><td><a href="${addressOf('student', record, group?.id)}">${student.name}</a></td><td>${student.id}</td>
<td>${results ?? ''}</td><td>${design}</td><td><b>${final ?? ''}</b></td>
<td class="attention">${attention.filter(Boolean).join(', ')}</td><td>${mark.lacks}</td></tr>`;
  });
  const done = marks.filter(({ final }) => final !== undefined).length;
  const heads = ['Student', 'ID', 'Results', 'Design', 'Mark', 'Needs attention', 'Still to do'];
  const main = html`<main class="sheet" tabindex="0">${[...folder.troubles.values(), ...warnings].map((trouble) => html`<p class="notice">${trouble}</p>`)}${!group && done === rows.length ? html`<p>All are done. Now type <code>npx hanabi return ${folder.path}</code>, or hand your copy back to be merged.</p>` : ''}
${summaryOf(groups)}
${inBlocks([html`<tr>${heads.map((head) => html`<th>${head}</th>`)}</tr>`, ...rows], 100, (block) => html`<table>${block}</table>`)}</main>`;
  const links = group
    ? html`<a href="next?group=${group.id}" data-key="n">First of these</a><a href="./" data-key="b">Class</a>`
    : html`<a href="next" data-key="n">Next to do</a>`;
  const keys = {
    N: group ? 'go through these' : 'the next student who is not done',
    'Tab, Enter': 'any student',
  };
  const title = group
    ? `${group.title} (${rows.length})`
    : `The class: ${done} of ${rows.length} done`;
  return framed(folder, title, links, main, keys);
}
