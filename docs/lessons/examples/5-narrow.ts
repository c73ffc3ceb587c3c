class Pet {
  name = 'Tom';
}
class Dog extends Pet {
  trick = 'sit';
}

class Vet {
  greet(pet: Pet): string {
    return `Hello, ${pet.name}.`;
  }
}
class DogVet extends Vet {
  override greet(pet: Dog): string {
    return `Can you ${pet.trick}?`;
  }
}

const vet: Vet = new DogVet();
console.log(vet.greet(new Dog()));
console.log(vet.greet(new Pet()));
