import type { Result } from 'hanabi-oop';

type Kind = 'plain' | 'careful' | 'all or nothing';

export class Scoring {
  readonly #kind: Kind;

  constructor(kind: Kind = 'plain') {
    this.#kind = kind;
  }

  points(result: Result): number {
    switch (this.#kind) {
      case 'plain':
        return result.cards;
      case 'careful':
        return result.cards - result.riskyPlays;
      case 'all or nothing':
        return result.cards === 25 ? 100 : 0;
    }
  }

  total(results: readonly Result[]): number {
    return results.reduce((sum, result) => sum + this.points(result), 0);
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
