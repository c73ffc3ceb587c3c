/** Counts how often each value comes, so any number of them fits in the same small space. */
export class Tally {
  readonly #counts = new Map<number, number>();

  add(value: number): void {
    this.#counts.set(value, this.countOf(value) + 1);
  }

  get size(): number {
    return this.#sum(() => 1);
  }

  get mean(): number {
    return this.#sum((value) => value) / this.size;
  }

  /** NaN for fewer than two values. */
  get standardError(): number {
    const variance = this.#sum((value) => (value - this.mean) ** 2) / (this.size - 1);
    return Math.sqrt(variance / this.size);
  }

  values(): number[] {
    return [...this.#counts.keys()];
  }

  countOf(value: number): number {
    return this.#counts.get(value) ?? 0;
  }

  /** The mean, with its standard error. */
  toString(): string {
    const error = this.size > 1 ? this.standardError.toFixed(3) : 'unknown';
    return `${this.mean.toFixed(2)} (standard error ${error})`;
  }

  #sum(termOf: (value: number) => number): number {
    return [...this.#counts].reduce((sum, [value, count]) => sum + termOf(value) * count, 0);
  }
}
