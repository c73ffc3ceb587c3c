import { POINTS, type RubricLine, wordsFor } from '../../assignment/scheme/scheme';
import { nameOfPlace } from '../../classes/compiler/syntax';
import { describeSpecCount, MAX_PLACES } from '../../classes/design/describe-design';
import type { Design } from '../../classes/design/design';
import { html, type Html } from '../../support/html';
import { statusOf } from '../records/hand-in';
import type { MarksFolder } from '../records/marks-folder';
import { Letter } from '../return/letter';
import type { Mark } from '../return/mark';
import { describeSpecs } from '../specs/spec-report';
import { addressOf, addressOfList, framed } from './frame';
import { Groups } from './groups';
import { linkTo, sourceView } from './source-view';
import { standingOf } from './standing';

const KEYS = {
  '0 1 2': 'points',
  Backspace: 'clear',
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

export function studentPage(
  mark: Mark,
  folder: MarksFolder,
  file: string | null,
  group: string,
): string {
  const { record } = mark;
  const { score, design, specs: report } = record.handIn;
  const { byPoints } = new Groups([], mark.scheme.lines);
  const line = byPoints.findIndex(({ groups }) => groups.some(({ id }) => id === group));
  const specs = report ? describeSpecs(report) : design ? [describeSpecCount(design)] : [];
  const specItems = specs.map((text) => html`<li class="lines">${text}</li>`);
  const diagram = design?.classes.length
    ? html`<details id="diagram"><summary data-key="d">The diagram</summary><div id="boxes"></div></details>`
    : '';
  const main = html`<main id="paper" data-line="${line < 0 ? '' : line}" data-student="${record.data.key}" data-work="${record.work}" data-standing="${JSON.stringify(standingOf(mark, folder, record.work))}">
<div id="source" tabindex="0">${diagram}<div id="apart"></div><div id="strays"></div>${sourceView(record, folder.path, file)}</div>
<aside><div id="summary" aria-live="polite"></div>${mark.scheme.lines.map(rubricRow)}<div id="descriptors"></div>
<p class="fields"><label>score <input name="score" size="3" data-key="s" placeholder="${score ?? ''}" /></label>
<label>adjustment <input name="adjustment" size="3" /></label><label class="wide">reason <input name="reason" /></label></p>
<textarea name="comment" rows="2" data-key="c" placeholder="comment" aria-label="comment"></textarea>
<ul id="evidence"><li>Results: ${score ?? statusOf(record.handIn)}. ${record.note}</li>${design ? evidenceIn(design, specItems) : specItems}</ul>
</aside></main>`;
  const links = html`<a href="${addressOf('letter', record, group)}" data-key="l">Letter</a>${commonLinks(mark, group)}`;
  return framed(folder, `${mark.student.name} ${mark.student.id}`, links, main, KEYS);
}

export function letterPage(mark: Mark, folder: MarksFolder, group: string): string {
  const warning = mark.lacks && html`<p class="notice">This is a draft, since ${mark.lacks}.</p>`;
  const main = html`<main class="sheet" tabindex="0">${warning}<pre id="letter">${String(new Letter(mark, folder.path))}</pre></main>`;
  const links = html`<a href="${addressOf('student', mark.record, group)}" data-key="l">Source</a>${commonLinks(mark, group)}`;
  return framed(folder, `The letter to ${mark.student.name}`, links, main, {
    L: 'source',
    '↑ ↓ PgUp PgDn': 'scroll',
    'Ctrl-P': 'print',
    N: 'next to do',
    B: 'class',
  });
}

function rubricRow(line: RubricLine): Html {
  const { name, weight } = line;
  const buttons = POINTS.map(
    (points) =>
      html`<button data-field="${name}" data-value="${points}" title="${wordsFor(line, points)}">${points}</button>`,
  );
  return html`<div class="rubric" role="group" aria-label="${name}"><span>${name} <small>×${weight}</small></span>${buttons}</div>`;
}

function evidenceIn({ findings, assignment, questions }: Design, specs: readonly Html[]): Html[] {
  return [
    ...findings.flatMap(({ kind, places }) =>
      places
        .slice(0, MAX_PLACES)
        .map(
          (one, at) =>
            html`<li class="${at > 0 ? 'again' : ''}">${linkTo(one)} ${at > 0 ? '' : html`<b>${kind}${places.length > 1 ? ` (${places.length})` : ''}</b>`} ${one.sentence} <button data-place="${nameOfPlace(one)}" data-remark="${one.sentence}">Add as a remark</button></li>`,
        ),
    ),
    findings.length > 0 ? html`` : html`<li>Nothing was found, but a fault can be missed.</li>`,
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

function commonLinks({ record }: Mark, group: string): Html {
  return html`<a href="${addressOf('next', record, group)}" data-key="n">${group ? 'Next of these' : 'Next to do'}</a><a href="${addressOfList(group)}" data-key="b">Class</a>`;
}
