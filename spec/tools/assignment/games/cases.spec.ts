import { Abridger } from '../../../../src/tools/assignment/games/abridge';
import { generateGame } from '../../../../src/tools/assignment/games/generate';
import { Random } from '../../../../src/tools/players/random';
import { parseCommand, parseDeck } from '../../../../src/tools/replay/parse';
import { linesOf } from '../../../../src/tools/assignment/check/verdict';
import { PLAIN_RULES } from '../../../../src/tools/replay/ruleset';
import { replay } from '../../../../src/tools/replay/replay-text';
import { NAMED } from '../../../support/programs';

it.each(NAMED)('$level: $name', ({ level, examples: [{ input, output }] }) => {
  const { results, problems } = replay(input);
  expect(results.map(String)).toEqual(linesOf(output));
  expect(problems).toEqual([]);
  expect(results.some(({ riskyPlays }) => riskyPlays > 0)).toBe(level === 'level 2');
});

describe('generated games', () => {
  it('reach every ending, and may be unfinished or go on after the end', () => {
    const random = new Random(1);
    const kinds = Array.from({ length: 200 }, () => generateGame(random)).map((game) => {
      const { result } = PLAIN_RULES.play(game);
      if (!result.ending) return 'unfinished';
      return result.turn < game.moves.length ? 'moves after the end' : result.ending;
    });
    expect([...new Set(kinds)].sort()).toEqual([
      'a hint was wrong',
      'a play failed',
      'all 25 cards are on the table',
      'moves after the end',
      'the last card was drawn',
      'unfinished',
    ]);
  });
});

describe('an abridged game', () => {
  it('never deals the cards of the draws left out, and aims the other moves again', () => {
    const deck = parseDeck('R1 R2 R3 R4 R5 G5 G4 G1 G3 G2 B1 B2 B3 B4');
    const moves = ['Tell rank 1 for cards 2', 'Drop card 0', 'Drop card 1', 'Play card 1'].map(
      parseCommand,
    );
    expect(new Abridger({ deck, moves }).keep([0, 3])).toEqual({
      deck: parseDeck('R1 R3 R4 R5 B2 G4 G1 G3 G2 B1 B3 B4'),
      moves: ['Tell rank 1 for cards 1 4', 'Play card 1'].map(parseCommand),
    });
  });
});
