import { nameOfPlace } from '../compiler/syntax';
import type { Design, DesignClass, Finding } from './design';
import { KINDS } from './findings/finding';

export const CAUTION =
  'These are places to look at, not a mark. A finding can be wrong, and a fault can be missed.';

export const MAX_PLACES = 10;

export const KIT_QUESTIONS = 'Answer the three questions in step 6 of plan.md.';

export function describeDesign(design: Design, { isInKit = false } = {}): string {
  const section = (title: string, lines: readonly string[]): string =>
    [title, ...(lines.length > 0 ? lines : ['none found']).map((line) => `  ${line}`)].join('\n');
  return [
    section(
      'Classes',
      design.classes.map((kind) => `${describeClass(kind)} (${nameOfPlace(kind)})`),
    ),
    section('What the assignment asks for', [...factsOf(design), describeSpecCount(design)]),
    section(
      'Findings',
      design.findings.flatMap((one) => [
        ...one.places
          .slice(0, MAX_PLACES)
          .map(
            (place, at) =>
              (at === 0 ? `${nameOfPlace(place)}: ${one.kind}: ` : `  ${nameOfPlace(place)}: `) +
              place.sentence,
          ),
        ...(one.places.length > MAX_PLACES ? [`  ${morePlacesOf(one)}`] : []),
        `  ${adviceOf(one, isInKit)}`,
      ]),
    ),
    section(
      'Questions for the defence',
      isInKit
        ? [KIT_QUESTIONS]
        : design.questions.flatMap(({ file, question, answer }) => [
            `${file}: ${question}`,
            ...(answer ? [`  Answer: ${answer}`] : []),
          ]),
    ),
    CAUTION,
  ].join('\n\n');
}

export function describeClass(kind: DesignClass): string {
  const list = (label: string, names: readonly string[]): string[] =>
    names.length > 0 ? [`${label} ${names.join(', ')}`] : [];
  const methods = (test: 'isAbstract' | 'overrides'): string[] =>
    kind.methods.filter((one) => one[test]).map(({ name }) => name);
  return [
    `${kind.isAbstract ? 'abstract ' : ''}${kind.name}${kind.extends ? ` extends ${kind.extends}` : ''}`,
    ...list('implements', kind.implements),
    ...list('leaves abstract', methods('isAbstract')),
    ...list('overrides', methods('overrides')),
    ...list('holds', kind.holds),
  ].join('; ');
}

export function morePlacesOf({ places }: Finding): string {
  const more = places.slice(MAX_PLACES, 10 * MAX_PLACES).map(nameOfPlace);
  return more.length > 0 ? `${places.length - MAX_PLACES} more, at ${more.join(', ')}.` : '';
}

export function factsOf({ assignment }: Design): string[] {
  return assignment.map(({ sentence, places }) =>
    places.length > 0 ? `${sentence} (${places.map(nameOfPlace).join(', ')})` : sentence,
  );
}

export function describeSpecCount({ specs }: Design): string {
  return `Specs: ${specs.tests}, in ${specs.files} ${specs.files === 1 ? 'file' : 'files'}. They were counted, not run.`;
}

/** The kit has the workshop, and of the lessons only lesson 0. */
export function adviceOf({ kind, rubric, lesson }: Finding, isInKit: boolean): string {
  const step = isInKit ? KINDS[kind].workshopStep : undefined;
  return `${rubric === 'none' ? '' : `Line of the rubric: ${rubric}. `}Read ${step ? `step ${step} of workshop.md` : `lesson ${lesson}`}.`;
}
