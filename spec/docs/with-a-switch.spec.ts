import { execute, type Move } from '../../docs/examples/with-a-switch';
import { parseCommand } from '../../src/tools/replay/parse';
import { dealBoard } from '../support/game';

it.each<[string, Move]>([
  ['Play card 0', { kind: 'play', position: 0 }],
  ['Drop card 2', { kind: 'drop', position: 2 }],
  ['Tell color Blue for cards 0', { kind: 'color', color: 'Blue', positions: new Set([0]) }],
  ['Tell rank 3 for cards 2', { kind: 'rank', rank: 3, positions: new Set([2]) }],
])("lesson 3's switch does the same as the command %s", (line, move) => {
  const [one, other] = [dealBoard(), dealBoard()];
  expect(execute(move, one.board, one.seats[0])).toStrictEqual(
    parseCommand(line).execute(other.board, other.seats[0]),
  );
});
