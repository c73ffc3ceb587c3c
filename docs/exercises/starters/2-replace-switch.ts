/** How one game has ended. */
type Result = { cards: number; riskyPlays: number };

export class Scoring {
  readonly #kind: string;

  constructor(kind: string) {
    this.#kind = kind;
  }

  points(result: Result): number {
    switch (this.#kind) {
      case 'plain':
        return result.cards;
      case 'careful':
        return result.cards - result.riskyPlays;
      default:
        return result.cards === 25 ? 100 : 0;
    }
  }

  total(results: Result[]): number {
    let sum = 0;
    for (const result of results) sum += this.points(result);
    return sum;
  }
}

export class PlainScoring extends Scoring {
  constructor() {
    super('plain');
  }
}

export class CarefulScoring extends Scoring {
  constructor() {
    super('careful');
  }
}

export class AllOrNothingScoring extends Scoring {
  constructor() {
    super('all or nothing');
  }
}
