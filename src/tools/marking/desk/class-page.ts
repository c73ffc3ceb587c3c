import { html } from '../../support/html';
import type { Register } from '../return/register';
import { addressOf, framed } from './frame';
import { Journal } from './journal';

export function classPage(register: Register): string {
  const journal = new Journal(register);
  const rows = register.marks.map((mark) => {
    const { student, entry, rubric, results, final } = mark;
    const attention = [
      register.cellOf(mark, 'status') === 'not marked' && entry.score === undefined && 'not marked',
      register.cellOf(mark, 'note').includes('slip of form') &&
        entry.score === undefined &&
        'a slip of form',
      register.hasNewWork(student) && 'new work',
      journal.lostOf(mark).size > 0 && 'overwritten',
    ];
    const design =
      entry.points.size > 0 ? `${rubric.earnedBy(entry.points)} of ${rubric.most}` : '';
    return html`<tr><td><a href="${addressOf('student', student)}">${student.name}</a></td><td>${student.id}</td>
<td>${results ?? ''}</td><td>${design}</td><td><b>${final ?? ''}</b></td>
<td class="attention">${attention.filter(Boolean).join(', ')}</td><td>${mark.lacks}</td></tr>`;
  });
  const done = register.marks.filter(({ final }) => final !== undefined).length;
  const heads = ['Student', 'ID', 'Results', 'Design', 'Mark', 'Needs attention', 'Still to do'];
  const main = html`<main class="sheet">${done === rows.length ? html`<p>All are done. Now type <code>npx hanabi return ${register.folder}</code></p>` : ''}
<table><tr>${heads.map((head) => html`<th>${head}</th>`)}</tr>${rows}</table></main>`;
  const links = html`<a href="next" data-key="n">Next to do</a>`;
  const keys = { N: 'the next student who is not done', 'Tab, Enter': 'any student' };
  return framed(register, `The class: ${done} of ${rows.length} done`, links, main, keys);
}
