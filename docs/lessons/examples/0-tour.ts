class Counter {
  readonly name: string;
  #count = 0;

  constructor(name: string) {
    this.name = name;
  }

  add(amount: number): number {
    if (amount < 0) throw new Error('A counter only goes up.');
    this.#count += amount;
    return this.#count;
  }
}

const counter = new Counter('steps');
for (const amount of [1, 2, 3]) {
  console.log(`${counter.name}: ${counter.add(amount)}`);
}
