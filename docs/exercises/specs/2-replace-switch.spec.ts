import {
  AllOrNothingScoring,
  CarefulScoring,
  PlainScoring,
  Scoring,
} from 'attempt/2-replace-switch';
import type { Result } from 'hanabi-oop';

const RESULTS: Result[] = [
  { turn: 30, cards: 10, riskyPlays: 3, ending: 'a play failed' },
  { turn: 90, cards: 25, riskyPlays: 1, ending: 'all 25 cards are on the table' },
];

const membersOf = (object: object) => Object.getOwnPropertyNames(object);

describe.each([
  ['PlainScoring', PlainScoring, 35],
  ['CarefulScoring', CarefulScoring, 31],
  ['AllOrNothingScoring', AllOrNothingScoring, 100],
])('%s', (_, Subclass, total) => {
  it('keeps its numbers', () => {
    expect(new Subclass().total(RESULTS)).toBe(total);
  });

  it('has its own points(), and inherits total()', () => {
    expect(membersOf(Subclass.prototype)).toContain('points');
    expect(membersOf(Subclass.prototype)).not.toContain('total');
  });
});

describe('Scoring', () => {
  it('leaves points() abstract', () => {
    expect(membersOf(Scoring.prototype)).not.toContain('points');
  });

  it('has no kind', () => {
    expect(membersOf(new PlainScoring())).not.toContain('kind');
  });

  it('totals by a rule that it has never heard of', () => {
    class TurnScoring extends Scoring {
      override points(result: Result) {
        return result.turn;
      }
    }
    expect(new TurnScoring().total(RESULTS)).toBe(120);
  });
});
