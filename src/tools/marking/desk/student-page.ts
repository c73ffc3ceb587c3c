import { nameOfPlace } from '../../classes/compiler/syntax';
import { describeSpecCount } from '../../classes/design/describe-design';
import type { Design } from '../../classes/design/design';
import { diagramOf } from '../../classes/design/diagram';
import { html, type Html } from '../../support/html';
import type { Mark } from '../return/mark';
import type { Register } from '../return/register';
import { POINTS, type RubricLine } from '../return/rubric';
import { describeSpecs } from '../specs/spec-report';
import { keyOf } from '../submissions/student';
import { CONFIRM, type Standing } from './browser/protocol';
import { addressOf, framed } from './frame';
import { Journal } from './journal';
import type { Paper } from './paper';
import { anchorOf, linkTo, sourceView } from './source-view';

const KEYS = {
  '0 1 2': 'points',
  '← →': 'rubric line',
  '↑ ↓ PgUp PgDn': 'source',
  F: 'next file',
  R: 'remark',
  E: 'next evidence',
  A: 'add it as a remark',
  D: 'diagram',
  C: 'comment',
  S: 'score',
  Esc: 'leave a field',
  L: 'letter',
  N: 'next to do',
  B: 'class',
};

export function studentPage(paper: Paper, file: string | null): string {
  const { register, mark, dossier } = paper;
  const design = dossier?.design;
  const specs = dossier?.specs
    ? describeSpecs(dossier.specs)
    : design
      ? [describeSpecCount(design)]
      : [];
  const specItems = specs.map((text) => html`<li class="lines">${text}</li>`);
  const diagram = design?.classes.length
    ? html`<details id="diagram"><summary data-key="d">The diagram</summary>${diagramOf(design, anchorOf)}</details>`
    : '';
  const main = html`<main id="paper" data-student="${keyOf(mark.student)}" data-work="${paper.fingerprint}" data-standing="${JSON.stringify(standingOf(paper, paper.fingerprint))}">
<div id="source" tabindex="0">${diagram}<div id="strays"></div>${sourceView(paper, file)}</div>
<aside><div id="summary" aria-live="polite"></div>${mark.rubric.lines.map(rubricRow)}<div id="descriptors"></div>
<p class="fields"><label>score <input name="score" size="3" data-key="s" placeholder="${mark.machineScore ?? ''}" /></label>
<label>adjustment <input name="adjustment" size="3" /></label><label class="wide">reason <input name="reason" /></label></p>
<textarea name="comment" rows="2" data-key="c" placeholder="comment" aria-label="comment"></textarea>
<ul id="evidence"><li>Results: ${mark.machineScore ?? register.cellOf(mark, 'status')}. ${register.cellOf(mark, 'note')}</li>${design ? evidenceIn(design, specItems) : specItems}</ul>
</aside><datalist id="phrases"></datalist></main>`;
  const links = html`<a href="${addressOf('letter', mark.student)}" data-key="l">Letter</a>${commonLinks(mark)}`;
  return framed(register, `${mark.student.name} ${mark.student.id}`, links, main, KEYS);
}

export function letterPage({ register, mark }: Paper): string {
  const warning = mark.lacks && html`<p class="notice">This is a draft, since ${mark.lacks}.</p>`;
  const main = html`<main class="sheet">${warning}<pre id="letter">${String(register.letterFor(mark))}</pre></main>`;
  const links = html`<a href="${addressOf('student', mark.student)}" data-key="l">Source</a>${commonLinks(mark)}`;
  return framed(register, `The letter to ${mark.student.name}`, links, main, {
    L: 'source',
    'Ctrl-P': 'print',
    N: 'next to do',
    B: 'class',
  });
}

/** `work` is the fingerprint of what the page shows. */
export function standingOf(paper: Paper, work: string | null): Standing {
  const { register, mark, fields } = paper;
  const { rubric, entry, results, final } = mark;
  const button = (label: string, field: string, value: string, key = ''): Html =>
    html`<button data-field="${field}" data-value="${value}" data-key="${key}">${label}</button>`;
  const notices = [...new Journal(register).lostOf(mark)].map(([field, typed]) => {
    const now = fields.get(field) ?? '';
    return html`${field} is "${now}" in the file, which has been saved from elsewhere. You typed "${typed}" here. ${button('Use mine', field, typed)} ${button("Keep the file's", field, now)}`;
  });
  if (work !== paper.fingerprint)
    notices.push(
      html`This student has been marked again, with new work. Reload the page to read it.`,
    );
  else if (register.hasNewWork(mark.student))
    notices.push(
      html`New work: these points were given for an earlier one. Change them, or ${button('confirm them (Y)', CONFIRM, '', 'y')}`,
    );
  notices.push(...entry.problems.map((problem) => html`${problem}`));

  const summary = html`<p>Results <b>${results ?? 'none'}</b> · Design <b>${rubric.earnedBy(entry.points)}</b> of ${rubric.most} · Mark <b id="final">${final ?? 'not yet'}</b></p>
${notices.map((notice) => html`<p class="notice">${notice}</p>`)}`;
  return {
    fields: Object.fromEntries(fields),
    summary: summary.text,
    phrases: phrasesIn(register),
  };
}

function phrasesIn({ remarks }: Register): string[] {
  const uses = new Map<string, number>();
  for (const { remark } of [...remarks.values()].flat())
    uses.set(remark, (uses.get(remark) ?? 0) + 1);
  return [...uses].sort(([, a], [, b]) => b - a).map(([remark]) => remark);
}

function rubricRow({ name, weight, descriptors }: RubricLine): Html {
  const buttons = POINTS.map(
    (points) =>
      html`<button data-field="${name}" data-value="${points}" title="${descriptors[points] ?? ''}">${points}</button>`,
  );
  return html`<div class="rubric" role="group" aria-label="${name}"><span>${name} <small>×${weight}</small></span>${buttons}</div>`;
}

function evidenceIn({ findings, assignment, questions }: Design, specs: readonly Html[]): Html[] {
  return [
    ...findings.map(
      (one) =>
        html`<li>${linkTo(one)} <b>${one.kind}</b> ${one.sentence} <button data-place="${nameOfPlace(one)}" data-remark="${one.sentence}">Add as a remark</button></li>`,
    ),
    ...(findings.length === 0
      ? [html`<li>Nothing was found, but a fault can be missed.</li>`]
      : []),
    ...specs,
    ...assignment.map(
      ({ sentence, places }) =>
        html`<li>${sentence} ${places.slice(0, 3).map((place) => html`${linkTo(place)} `)}</li>`,
    ),
    ...questions.map(
      (one) =>
        html`<li>${linkTo(one)} <b>Ask:</b> ${one.question} <small>${one.answer ?? ''}</small></li>`,
    ),
  ];
}

function commonLinks({ student }: Mark): Html {
  return html`<a href="${addressOf('next', student)}" data-key="n">Next to do</a><a href="./" data-key="b">Class</a>`;
}
