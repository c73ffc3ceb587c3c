interface Noisy {
  sound(): string;
}

class Dog implements Noisy {
  sound(): string {
    return 'Woof';
  }
}
class Clock implements Noisy {
  sound(): string {
    return 'Tick';
  }
}

const things: Noisy[] = [new Dog(), new Clock()];
for (const thing of things) {
  console.log(thing.sound());
}
