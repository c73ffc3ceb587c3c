import { basename, sep } from 'node:path';
import { familyOf } from './support/classes';
import { filesIn, read } from './support/files';
import { PLAYERS } from './support/tools-players';

const TOOLS = [...filesIn('src/tools', '.ts'), ...filesIn('src/cli', '.ts')];
const repeatedIn = (names) => names.filter((name, index) => names.indexOf(name) !== index);

it('no two files of the tools have one name', () => {
  const tools = TOOLS.filter((file) => !file.includes(`cli${sep}`));
  expect(repeatedIn(tools.map((file) => basename(file)))).toEqual([]);
});

it('no two types have one name, but for the controller that the API exports', () => {
  const text = [...TOOLS, ...filesIn('src/solution', '.ts')].map(read).join('');
  const names = text.match(/(?<=^(export )?(abstract class|class|interface|type) )\w+/gm);
  expect(repeatedIn(names)).toEqual(['GameController']);
});

it('the contract spec runs on every concrete player', () => {
  const tested = [...PLAYERS, ...familyOf('ScriptedPlayer')].map(({ name }) => name);
  const concrete = familyOf('Player').filter(({ kind }) => kind === 'class');
  expect(tested.sort()).toEqual(concrete.map(({ name }) => name).sort());
  expect(familyOf('ScriptedPlayer')).toHaveLength(3);
});
