class Pet {
  sound(): string {
    return '...';
  }
}
class Dog extends Pet {
  override sound(): string {
    return 'Woof';
  }
}
class Cat extends Pet {
  override sound(): string {
    return 'Meow';
  }
}

const pet: Pet = new Cat();
const dog = pet as Dog;
console.log(dog.sound());
console.log(dog instanceof Dog);
