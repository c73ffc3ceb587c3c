import { html } from '../../support/html';
import type { MarksFolder } from '../records/marks-folder';
import type { Mark } from '../return/mark';
import { addressOf, framed, inBlocks } from './frame';

export function classPage(marks: readonly Mark[], folder: MarksFolder): string {
  const rows = marks.map((mark) => {
    const { record, student, points, rubric, results, final } = mark;
    const attention = [
      results === undefined && 'not marked',
      record.handIn.hasSlip && !mark.isScoreSetByTeacher && 'a slip of form',
      record.waiting.length > 0 && 'new work',
      record.remarks.some(({ work }) => work !== record.work) && 'a remark has lost its line',
      record.overruled.length > 0 && 'overwritten',
    ];
    const design = points.size > 0 ? `${rubric.earnedBy(points)} of ${rubric.most}` : '';
    return html`<tr><td><a href="${addressOf('student', record)}">${student.name}</a></td><td>${student.id}</td>
<td>${results ?? ''}</td><td>${design}</td><td><b>${final ?? ''}</b></td>
<td class="attention">${attention.filter(Boolean).join(', ')}</td><td>${mark.lacks}</td></tr>`;
  });
  const done = marks.filter(({ final }) => final !== undefined).length;
  const heads = ['Student', 'ID', 'Results', 'Design', 'Mark', 'Needs attention', 'Still to do'];
  const main = html`<main class="sheet" tabindex="0">${folder.troubles.map((trouble) => html`<p class="notice">${trouble}</p>`)}${done === rows.length ? html`<p>All are done. Now type <code>npx hanabi return ${folder.path}</code></p>` : ''}
${inBlocks([html`<tr>${heads.map((head) => html`<th>${head}</th>`)}</tr>`, ...rows], 100, (block) => html`<table>${block}</table>`)}</main>`;
  const links = html`<a href="next" data-key="n">Next to do</a>`;
  const keys = { N: 'the next student who is not done', 'Tab, Enter': 'any student' };
  return framed(folder, `The class: ${done} of ${rows.length} done`, links, main, keys);
}
