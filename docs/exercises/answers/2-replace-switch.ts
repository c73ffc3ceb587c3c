/** How one game has ended. */
type Result = { cards: number; riskyPlays: number };

export abstract class Scoring {
  abstract points(result: Result): number;

  total(results: Result[]): number {
    let sum = 0;
    for (const result of results) sum += this.points(result);
    return sum;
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
