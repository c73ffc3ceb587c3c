class Pet {
  sound(): string {
    return '...';
  }
}
class Dog extends Pet {
  override sound(): string {
    return 'Woof';
  }
  fetch(): string {
    return 'a stick';
  }
}

const pet: Pet = new Dog();
console.log(pet.sound());
console.log(pet.fetch());
