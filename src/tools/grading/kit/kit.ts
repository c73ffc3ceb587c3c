import { generatedBatches } from '../games/generated-cases';
import { questionOf, resultOf } from '../games/reference';
import type { Script } from '../../replay/script';
import { DEFAULT_GENERATION, generatedFolder } from '../run/cases';
import { isFile } from '../../support/files';
import { packaged, packagedFilesIn, readPackaged } from '../../support/package';

export const KIT_TOOLS = 'dist/kit.js';
const TEMPLATE = 'docs/kit';
const COPIED = [
  'assignment.md',
  'assignment.ru.md',
  'examples/first-game.in',
  'examples/first-game.out',
];

type KitFile = readonly [path: string, text: string];

/** The files that students get. None holds a rule of the game in code. */
export function kitFiles(): KitFile[] {
  return [
    ...filesIn(TEMPLATE),
    ...COPIED.map((path): KitFile => [path, readPackaged(`docs/${path}`)]),
    ...filesIn('docs/cases').map(([path, text]): KitFile => [`cases/${path}`, text]),
    ...[true, false].flatMap(generatedFiles),
    ['checker/kit.js', readPackaged(KIT_TOOLS)],
    // Another package is called hanabi, and `npx hanabi` would offer to fetch it.
    ['.npmrc', 'yes=false\n'],
    // The checker must go on working if a student turns their own package into ES modules.
    ['checker/package.json', '{ "type": "commonjs" }\n'],
  ];
}

/** Students hand in the whole kit, but its checker is not their work. */
export function isKitChecker({ path, text }: { path: string; text: string }): boolean {
  return (
    /(^|\/)checker\/(cli\/|tools\/|kit).*\.js$/.test(path) ||
    (path.endsWith('check.js') && text.includes('./checker/'))
  );
}

export function isUntouchedStarter({ path, text }: { path: string; text: string }): boolean {
  const original = `${TEMPLATE}/${path.split('/').slice(-2).join('/')}`;
  return isFile(packaged(original)) && readPackaged(original) === text.replaceAll('\r', '');
}

/** A .starts file says on which line the game of each result begins. */
function generatedFiles(isLevelOne: boolean): KitFile[] {
  return [...generatedBatches({ ...DEFAULT_GENERATION, isLevelOne })].flatMap(
    (scripts, index): KitFile[] => {
      const stem = `${generatedFolder(isLevelOne)}/${index + 1}`;
      const { input, output } = questionOf(scripts);
      return [
        [`${stem}.in`, input],
        [`${stem}.out`, output],
        [`${stem}.starts`, `${startsOf(scripts).join('\n')}\n`],
      ];
    },
  );
}

function startsOf(scripts: readonly Script[]): number[] {
  const starts: number[] = [];
  let line = 1;
  for (const script of scripts) {
    if (resultOf(script).ending) starts.push(line);
    line += 1 + script.moves.length;
  }
  return starts;
}

function filesIn(folder: string): KitFile[] {
  return packagedFilesIn(folder).map((path) => [path, readPackaged(`${folder}/${path}`)]);
}
