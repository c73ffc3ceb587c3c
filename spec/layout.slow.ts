import { basename, dirname, sep } from 'node:path';
import { filesIn, read } from './support/files';

const TOOLS = [...filesIn('src/tools', '.ts'), ...filesIn('src/cli', '.ts')];
const linesIn = (files) => files.map(read).join('').split('\n').length - 1;
const repeatedIn = (names) => names.filter((name, index) => names.indexOf(name) !== index);

it('the solution has at most 930 lines', () => {
  expect(linesIn(filesIn('src/solution', '.ts'))).toBeLessThanOrEqual(930);
});

it.each([...new Set(TOOLS.map(dirname))])('%s has at most 1,000 lines of its own', (room) => {
  expect(linesIn(TOOLS.filter((file) => dirname(file) === room))).toBeLessThanOrEqual(1000);
});

it('no two files of the tools have one name', () => {
  const tools = TOOLS.filter((file) => !file.includes(`cli${sep}`));
  expect(repeatedIn(tools.map((file) => basename(file)))).toEqual([]);
});

it('no two types have one name, but for the controller that the API exports', () => {
  const text = [...TOOLS, ...filesIn('src/solution', '.ts')].map(read).join('');
  const names = text.match(/(?<=^(export )?(abstract class|class|interface|type) )\w+/gm);
  expect(repeatedIn(names)).toEqual(['GameController']);
});
