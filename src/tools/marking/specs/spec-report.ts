import type { SpecReport } from './runner/plan';

const MAX_NAMES = 10;

/** A paragraph for each thing that is worth saying. A list in one has a line for each item. */
export function describeSpecs(report: SpecReport): string[] {
  const { counts, failing, skipped = [], hasKitsSpec, troubles, bugs } = report;
  const list = (heading: string, items: readonly string[], most = MAX_NAMES): string[] => {
    const more = items.length > most ? [`and ${items.length - most} more`] : [];
    return items.length > 0 ? [[heading, ...items.slice(0, most), ...more].join('\n- ')] : [];
  };
  const paragraphs = [
    ...(counts ? [`Specs that pass on this program: ${counts.passed} of ${counts.total}.`] : []),
    ...troubles.map((trouble) => `Specs: ${trouble}`),
    ...(hasKitsSpec ? ["The kit's own first spec is not counted."] : []),
    ...list('These specs fail:', failing),
    ...list('These specs are skipped or only a todo, so they were not run:', skipped),
  ];
  if (!bugs) return paragraphs;
  const untried = `Specs that do not use Replay.read, and so were not tried on the bugs: ${bugs.untried}. A spec of one's own classes is good practice.`;
  const isNoneTried = bugs.untried === counts?.passed && bugs.missed.length === bugs.tried;
  return [
    ...paragraphs,
    `Planted bugs that the specs catch: ${bugs.tried - bugs.missed.length} of ${bugs.tried}.`,
    ...(bugs.untried > 0 ? [untried] : []),
    ...list('These specs do not pass on our solution, so they can catch no bug:', bugs.failOnOurs),
    ...(isNoneTried ? [] : list('No spec notices if:', bugs.missed, bugs.tried)),
  ];
}
