import type { Result } from 'hanabi-oop';

export abstract class Scoring {
  abstract points(result: Result): number;

  total(results: readonly Result[]): number {
    return results.reduce((sum, result) => sum + this.points(result), 0);
  }
}

export class PlainScoring extends Scoring {
  override points(result: Result): number {
    return result.cards;
  }
}

export class CarefulScoring extends Scoring {
  override points(result: Result): number {
    return result.cards - result.riskyPlays;
  }
}

export class AllOrNothingScoring extends Scoring {
  override points(result: Result): number {
    return result.cards === 25 ? 100 : 0;
  }
}
