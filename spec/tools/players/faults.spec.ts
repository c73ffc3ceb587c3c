import { DropCard, ScriptedPlayer, TellColor } from 'hanabi-oop';
import {
  badMove,
  lostArgument,
  missingMethod,
  wipedField,
} from '../../../src/tools/players/faults';
import { OwnPlayer } from '../../../src/tools/players/own-player';
import { scratchFiles } from '../../support/files';

const file = scratchFiles();
const FAULTS = [wipedField, lostArgument, missingMethod];

it.each([
  ['wipedField', 'ScriptedPlayer', 'board;'],
  ['lostArgument', 'ScriptedPlayer', 'constructor(name, board) { super(name, board); }'],
  ['missingMethod', 'Player', 'moove() {}'],
  ['', 'ScriptedPlayer', 'count = 0;'],
])('the fault "%s" is the only one seen in a %s with: %s', (fault, superclass, body) => {
  const path = file(
    `player ${fault}.js`,
    `module.exports = class Mine extends require('hanabi-oop').${superclass} { ${body} }`,
  );
  const { playerClass } = new OwnPlayer(path, {});
  const accident = { playerClass, path, error: new TypeError('move is not a function') };
  expect(
    FAULTS.filter((find) => find(accident))
      .map(({ name }) => name)
      .join(),
  ).toBe(fault);
});

it.each([
  [new DropCard(7), 'no. (in Mine.decide)'],
  [new TellColor(Object('red'), [0]), 'no. (in Mine.decide)'],
  [new DropCard(4), undefined],
])('the answer %s is blamed: %s', (value, cause) => {
  const answer = Object({ value, owner: { name: 'Mine' }, member: { name: 'decide' } });
  expect(badMove({ playerClass: ScriptedPlayer, path: '', error: 'no.', answer })?.cause).toBe(
    cause,
  );
});
