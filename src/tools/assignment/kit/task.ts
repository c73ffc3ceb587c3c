import { fieldOf } from '../../support/fields';
import { readPackaged } from '../../support/package';
import { type ChangedAssignment, PRACTICE } from '../changes/catalogue';
import type { Language } from '../changes/change';

const TEXTS = 'src/tools/assignment/changes/texts';

export type KitFile = readonly [path: string, text: string];

/** What a student gets for a change: its page in two languages, and its cases. */
export function taskFiles(assignment: ChangedAssignment): KitFile[] {
  const cases = assignment.ownCases();
  function pageIn(language: Language, ending: string): KitFile {
    const { kind } = assignment.rules;
    const words = {
      ...assignment.rules.words(language),
      name: assignment.name,
      input: cases[0]?.input.trim(),
      output: cases[0]?.output.trim(),
    };
    // The plan says how to check the practice, which is not marked.
    const text = (assignment.name === PRACTICE ? [kind] : [kind, 'checking'])
      .map((part) => readPackaged(`${TEXTS}/${part}${ending}`))
      .join('\n');
    return [
      `task${ending}`,
      text.replace(/\{(\w+)\}/g, (_, gap: string) => String(fieldOf(words, gap))),
    ];
  }
  return [
    pageIn('en', '.md'),
    pageIn('ru', '.ru.md'),
    ...cases.flatMap(({ name, input, output }): KitFile[] => [
      [`cases/${name}.in`, input],
      [`cases/${name}.out`, output],
    ]),
  ];
}
