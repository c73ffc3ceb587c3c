import { resolve } from 'node:path';
import { ModuleDetectionKind } from 'typescript';
import { compile } from '../../src/tools/classes/compiler/compiler';
import { OwnCode } from '../../src/tools/classes/recorder/own-code';
import { firstErrorIn } from '../../src/tools/classes/compiler/type-errors';
import { filesIn, read, ROOT } from '../support/files';
import { blocksIn } from './markdown';

const FILES = filesIn('docs/lessons/examples', '.ts');
const CONSOLE =
  "export const printed = []; const console = { log: (...all) => void printed.push(all.join(' ')) };";
const program = compile({
  files: FILES.map((file) => resolve(ROOT, file)),
  options: {
    strict: true,
    types: [],
    lib: ['lib.es2023.d.ts', 'lib.webworker.d.ts'],
    moduleDetection: ModuleDetectionKind.Force,
  },
});

function outputOf(file) {
  const error = firstErrorIn(
    program,
    program.getSourceFiles().filter(({ fileName }) => resolve(fileName) === resolve(ROOT, file)),
  );
  if (error) return error.symptom;
  return Object(new OwnCode().load(resolve(ROOT, file), CONSOLE + read(file))).printed.join('\n');
}

it.each(blocksIn('output'))(
  'the answer at $place is what its file prints',
  ({ body, lastLink }) => {
    expect(body).toBe(`${outputOf(lastLink)}\n`);
  },
);

it('every example has an answer', () => {
  expect(
    blocksIn('output')
      .map(({ lastLink }) => lastLink)
      .sort(),
  ).toEqual(FILES.sort());
});
