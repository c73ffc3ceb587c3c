import { Card } from '../../solution/board/card';
import type { Result } from '../../solution/board/result';

const PERFECT_SCORE = Card.ALL.length;
const LONGEST_BAR = 50;

/** Sums up any number of games in the same small space. */
export class Statistics {
  readonly #gamesByScore = new Map<number, number>();
  #risky = 0;

  add({ cards, riskyPlays }: Result): void {
    this.#gamesByScore.set(cards, this.gamesScoring(cards) + 1);
    this.#risky += riskyPlays;
  }

  get games(): number {
    return this.#sumOverGames(() => 1);
  }

  get riskyPlays(): number {
    return this.#risky;
  }

  get mean(): number {
    return this.#sumOverGames((score) => score) / this.games;
  }

  /** NaN for fewer than two games. */
  get standardError(): number {
    const variance = this.#sumOverGames((score) => (score - this.mean) ** 2) / (this.games - 1);
    return Math.sqrt(variance / this.games);
  }

  get perfectShare(): number {
    return this.gamesScoring(PERFECT_SCORE) / this.games;
  }

  gamesScoring(score: number): number {
    return this.#gamesByScore.get(score) ?? 0;
  }

  toString(): string {
    const error = this.games > 1 ? this.standardError.toFixed(3) : 'unknown';
    return [
      `Games: ${this.games}`,
      `Mean cards: ${this.mean.toFixed(2)} (standard error ${error})`,
      `Perfect games: ${(100 * this.perfectShare).toFixed(1)}%`,
      `Risky plays: ${this.riskyPlays}`,
      '',
      'Cards   Games',
      ...this.#histogram(),
    ].join('\n');
  }

  #sumOverGames(valueOf: (score: number) => number): number {
    return [...this.#gamesByScore].reduce((sum, [score, games]) => sum + valueOf(score) * games, 0);
  }

  #histogram(): string[] {
    const scores = [...this.#gamesByScore.keys()];
    const mostGames = Math.max(...this.#gamesByScore.values());
    const rows: string[] = [];
    for (let score = Math.min(...scores); score <= Math.max(...scores); score++) {
      const games = this.gamesScoring(score);
      const bar = '#'.repeat(Math.ceil((LONGEST_BAR * games) / mostGames));
      rows.push(`${String(score).padStart(5)} ${String(games).padStart(7)} ${bar}`.trimEnd());
    }
    return rows;
  }
}
