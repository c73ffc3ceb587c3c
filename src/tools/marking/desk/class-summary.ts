import { html, type Html } from '../../support/html';
import { clip } from '../../support/visible';
import { addressOfList } from './frame';
import type { StudentGroup, Groups } from './groups';

const MAX_GROUPS = 4;

/** The head of the list. Each figure leads to its students. */
export function summaryOf({ byPoints, byRule, byBug, byRemark, byMarker }: Groups): Html {
  const bars = byPoints.map(({ line: { name, lesson }, groups }) => {
    const parts = groups.flatMap(({ id, label, title, marks: { length } }) =>
      length > 0
        ? html`<a class="got-${label}" style="flex: ${length}" href="${addressOfList(id)}" aria-label="${title}, ${length} students">${length}</a>`
        : [],
    );
    return html`<span>${name} <small>${lesson === undefined ? '' : `lesson ${lesson}`}</small></span><span class="bar">${parts}</span>`;
  });
  const countOf = ({ marks }: StudentGroup): string => String(marks.length);
  return html`<div id="overview"><div><b>How many got <span class="got-0">0</span> <span class="got-1">1</span> <span class="got-2">2</span></b><div class="bars">${bars}</div></div>
${listOf('Rules that most programs got wrong', byRule.slice(0, MAX_GROUPS), countOf)}${listOf('Bugs that most specs missed', byBug.slice(0, MAX_GROUPS), countOf)}
${listOf('Remarks used most', byRemark.slice(0, MAX_GROUPS), countOf)}${listOf("Each marker's mean for the design", byMarker.length > 1 ? byMarker : [], meanOf)}</div>`;
}

function listOf(
  heading: string,
  groups: readonly StudentGroup[],
  figureOf: (group: StudentGroup) => string,
): Html {
  const items = groups.map(
    (group) =>
      html`<li><a href="${addressOfList(group.id)}">${clip(group.label, 80)}</a>: ${figureOf(group)}</li>`,
  );
  return items.length > 0 ? html`<div><b>${heading}</b><ul>${items}</ul></div>` : html``;
}

function meanOf({ marks }: StudentGroup): string {
  const sum = marks.reduce((soFar, { scheme, points }) => soFar + scheme.earnedBy(points), 0);
  return `${Number((sum / marks.length).toFixed(1))} of ${marks[0]?.scheme.most}, for ${marks.length} ${marks.length === 1 ? 'student' : 'students'}`;
}
