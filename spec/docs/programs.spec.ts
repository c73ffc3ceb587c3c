import { Compiler } from '../../src/tools/exercises/compiler';
import { mistakeFor } from '../../src/tools/exercises/type-errors';
import { OwnCode } from '../../src/tools/classes/own-code';
import { packaged } from '../../src/tools/support/package';
import { BLOCKS, blocksIn } from './markdown';

const FILE = packaged('docs/lessons/question.ts');
const CONSOLE =
  "export const printed = []; const console = { log: (...all) => void printed.push(all.join(' ')) };";
const compiler = new Compiler();

function outputOf(source) {
  const compiled = compiler.compile(FILE, source);
  if (compiled.errors.length > 0)
    return compiled.errors.map((error) => mistakeFor(error, compiled).symptom);
  return Object(new OwnCode().load(FILE, CONSOLE + source)).printed;
}

it.each(blocksIn('ts run'))('the question at $place has the answer that follows it', (block) => {
  expect(BLOCKS[BLOCKS.indexOf(block) + 1]).toMatchObject({
    language: 'output',
    body: `${outputOf(block.body).join('\n')}\n`,
  });
});

it('every answer has a question', () => {
  expect(blocksIn('output')).toHaveLength(blocksIn('ts run').length);
});
