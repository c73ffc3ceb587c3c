interface Noisy {
  sound(): string;
}
class Dog implements Noisy {
  sound(): string {
    return 'Woof';
  }
}

class Echo implements Noisy {
  readonly #inner: Noisy;

  constructor(inner: Noisy) {
    this.#inner = inner;
  }
  sound(): string {
    const once = this.#inner.sound();
    return `${once} ${once}`;
  }
}

console.log(new Echo(new Dog()).sound());
console.log(new Echo(new Echo(new Dog())).sound());
