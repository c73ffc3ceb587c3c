interface Noisy {
  sound(): string;
}
const coin = { sound: () => 'Clink' };
const thing: Noisy = coin;
console.log(thing.sound());
