type Pet = { name: string; age: number };

const pets: Pet[] = [{ name: 'Rex', age: 3 }];
pets.push({ name: 'Tom', age: 1 });

let total = 0;
for (const pet of pets) {
  total += pet.age;
}
const names = pets.map((pet) => pet.name);
console.log(pets.length, total, names.join(' and '));
