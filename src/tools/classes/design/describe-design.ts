import type { Place } from '../compiler/syntax';
import type { Design, DesignClass, Finding } from './design';

export const CAUTION =
  'These are places to look at, not a mark. A finding can be wrong, and a fault can be missed.';

export function describeDesign(design: Design): string {
  const section = (title: string, lines: readonly string[]): string =>
    [title, ...(lines.length > 0 ? lines : ['none']).map((line) => `  ${line}`)].join('\n');
  return [
    section(
      'Classes',
      design.classes.map((kind) => `${describeClass(kind)} (${nameOfPlace(kind)})`),
    ),
    section('What the assignment asks for', factsOf(design)),
    section(
      'Findings',
      design.findings.flatMap((one) => [
        `${nameOfPlace(one)}: ${one.kind}: ${one.sentence}`,
        `  ${adviceOf(one)}`,
      ]),
    ),
    section(
      'Questions for the defence',
      design.questions.flatMap(({ file, question, answer }) => [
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

export function factsOf({ assignment, specs }: Design): string[] {
  const facts = assignment.map(({ sentence, places }) =>
    places.length > 0 ? `${sentence} (${places.map(nameOfPlace).join(', ')})` : sentence,
  );
  return [
    ...facts,
    `Specs: ${specs.tests}, in ${specs.files} ${specs.files === 1 ? 'file' : 'files'}. They were counted, not run.`,
  ];
}

export function adviceOf({ rubric, lesson }: Finding): string {
  return `Line of the rubric: ${rubric}. Read lesson ${lesson}.`;
}

export function nameOfPlace({ file, line }: Place): string {
  return `${file}:${line}`;
}
