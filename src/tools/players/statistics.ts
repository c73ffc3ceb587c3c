import { Card } from '../../solution/card';
import type { Result } from '../../solution/outcome';
import { Tally } from './tally';

const PERFECT_SCORE = Card.ALL.length;
const LONGEST_BAR = 50;

/** Sums up any number of games. */
export class Statistics {
  readonly #scores = new Tally();
  #riskyPlays = 0;

  add({ cards, riskyPlays }: Result): void {
    this.#scores.add(cards);
    this.#riskyPlays += riskyPlays;
  }

  get games(): number {
    return this.#scores.size;
  }

  get riskyPlays(): number {
    return this.#riskyPlays;
  }

  get mean(): number {
    return this.#scores.mean;
  }

  /** NaN for fewer than two games. */
  get standardError(): number {
    return this.#scores.standardError;
  }

  get perfectShare(): number {
    return this.gamesScoring(PERFECT_SCORE) / this.games;
  }

  gamesScoring(score: number): number {
    return this.#scores.countOf(score);
  }

  toString(): string {
    return [
      `Games: ${this.games}`,
      `Mean cards: ${this.#scores}`,
      `Perfect games: ${(100 * this.perfectShare).toFixed(1)}%`,
      `Risky plays: ${this.#riskyPlays}`,
      '',
      'Cards   Games',
      ...this.#histogram(),
    ].join('\n');
  }

  #histogram(): string[] {
    const scores = this.#scores.values();
    const mostGames = Math.max(...scores.map((score) => this.gamesScoring(score)));
    const rows: string[] = [];
    for (let score = Math.min(...scores); score <= Math.max(...scores); score++) {
      const games = this.gamesScoring(score);
      const bar = '#'.repeat(Math.ceil((LONGEST_BAR * games) / mostGames));
      rows.push(`${String(score).padStart(5)} ${String(games).padStart(7)} ${bar}`.trimEnd());
    }
    return rows;
  }
}
