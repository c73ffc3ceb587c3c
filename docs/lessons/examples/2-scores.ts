class Scores {
  readonly #points: number[] = [];

  add(points: number): void {
    if (points >= 0) this.#points.push(points);
  }
  all(): number[] {
    return this.#points;
  }
}

const scores = new Scores();
scores.add(5);
scores.add(-1);
scores.all().push(-100);
console.log(scores.all().join(' '));
