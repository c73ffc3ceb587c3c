import { familyOf } from './support/classes';
import { PLAYERS } from './support/tools-players';

it('the contract spec runs on every concrete player', () => {
  const tested = [...PLAYERS, ...familyOf('ScriptedPlayer')].map(({ name }) => name);
  const concrete = familyOf('Player').filter(({ kind }) => kind === 'class');
  expect(tested.sort()).toEqual(concrete.map(({ name }) => name).sort());
  expect(familyOf('ScriptedPlayer')).toHaveLength(3);
});
