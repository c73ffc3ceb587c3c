import { packagedFilesIn, readPackaged } from '../../support/package';
import { type ChangedAssignment, changeNamed, PRACTICE } from '../changes/catalogue';
import { generatedFile, KIT_GENERATION } from '../check/cases';
import { together } from '../check/verdict';
import { exampleOf } from '../games/assignment';
import { generatedBatches } from '../games/generated-cases';
import { assignmentBy } from '../scheme/handout';
import type { Scheme } from '../scheme/scheme';
import { type KitFile, taskFiles } from './task';

const TEMPLATE = 'docs/kit';
const LINK_TO_A_LESSON = /\]\(\.\.\/(lessons\/[\w-]+|typescript)\.md[^)]*\)/g;
const COPIED = ['examples/first-game.in', 'examples/first-game.out'];

/** The files that students get. None holds a rule of the game in code. */
export function kitFiles(scheme: Scheme): KitFile[] {
  return [
    // The kit has the lessons only in its page.
    ...filesIn(TEMPLATE).map(([path, text]): KitFile => [
      path,
      text.replace(LINK_TO_A_LESSON, '](index.html#$1)'),
    ]),
    ['assignment.md', assignmentBy(scheme, readPackaged('docs/assignment.md'), 'en')],
    ['assignment.ru.md', assignmentBy(scheme, readPackaged('docs/assignment.ru.md'), 'ru')],
    ['checker/rubric.txt', scheme.names.join('\n')],
    ...COPIED.map((path): KitFile => [path, readPackaged(`docs/${path}`)]),
    ...filesIn('docs/cases').map(([path, text]): KitFile => [`cases/${path}`, text]),
    ...[true, false].flatMap(generatedFiles),
    ...checkerFiles(),
    ...taskFiles(changeNamed(PRACTICE)).map(([path, text]): KitFile => [
      `${PRACTICE}/${path}`,
      text,
    ]),
    [
      `${PRACTICE}/check.js`,
      readPackaged(`${TEMPLATE}/check.js`).replace('./checker', '../checker'),
    ],
    ['checker/dist/preload.js', readPackaged('dist/kit-preload.js')],
    ['checker/dist/page.html', readPackaged('dist/page.html')],
    // Another package is called hanabi, and `npx hanabi` would offer to fetch it.
    ['.npmrc', 'yes=false\n'],
  ];
}

/** The files that students get for a change. They need no kit beside them. */
export function changeFiles(assignment: ChangedAssignment): KitFile[] {
  return [
    ...taskFiles(assignment),
    ['check.js', readPackaged(`${TEMPLATE}/check.js`)],
    ...checkerFiles(),
  ];
}

function checkerFiles(): KitFile[] {
  return [
    ['checker/kit.js', readPackaged('dist/kit.js')],
    // The checker must go on working if a student turns their own package into ES modules.
    ['checker/package.json', '{ "type": "commonjs" }\n'],
  ];
}

/** A .games file says which games have a result, so that the checker can give them one by one. */
function generatedFiles(isLevelOne: boolean): KitFile[] {
  const games = [...generatedBatches({ ...KIT_GENERATION, isLevelOne })]
    .flat()
    .map((game) => exampleOf([game]));
  const { input, output } = together(games);
  const stem = generatedFile(isLevelOne);
  return [
    [`${stem}.in`, input],
    [`${stem}.out`, output],
    [`${stem}.games`, games.map((game) => game.output || '\n').join('')],
  ];
}

function filesIn(folder: string): KitFile[] {
  return packagedFilesIn(folder).map((path) => [path, readPackaged(`${folder}/${path}`)]);
}
