class Speaker {
  name() {
    return 'Speaker';
  }
  speak() {
    return `I am ${this.name()}`;
  }
}
class Subclass extends Speaker {
  override name() {
    return 'Subclass';
  }
}
class Wrapper {
  readonly #inner = new Speaker();
  name() {
    return 'Wrapper';
  }
  speak() {
    return this.#inner.speak();
  }
}
console.log(new Subclass().speak());
console.log(new Wrapper().speak());
