import { generatedBatches } from '../checker/generated-cases';
import { questionOf, resultOf } from '../checker/reference';
import type { Script } from '../input/script';
import { DEFAULT_GENERATION, generatedFolder } from '../judge/cases';
import { isFile } from '../text/files';
import { modulesFrom } from '../text/modules';
import { packaged, packagedFilesIn, readPackaged } from '../text/package';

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
  const checker = [...modulesFrom('cli/kit-check')].map(([path, code]): KitFile => [
    `checker/${path}.js`,
    code,
  ]);
  return [
    ...filesIn(TEMPLATE),
    ...COPIED.map((path): KitFile => [path, readPackaged(`docs/${path}`)]),
    ...filesIn('docs/cases').map(([path, text]): KitFile => [`cases/${path}`, text]),
    ...[true, false].flatMap(generatedFiles),
    ...checker,
    // The checker must go on working if a student turns their own package into ES modules.
    ['checker/package.json', '{ "type": "commonjs" }\n'],
  ];
}

/** Students hand in the whole kit, but its checker is not their work. */
export function isKitChecker({ path, text }: { path: string; text: string }): boolean {
  return (
    /(^|\/)checker\/(cli|tools)\/.*\.js$/.test(path) ||
    (path.endsWith('check.js') && text.includes('kit-check'))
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
