abstract class Drink {
  constructor() {
    console.log(this.flavour());
  }
  abstract flavour(): string;
}
class Tea extends Drink {
  color = 'green';
  override flavour(): string {
    return `${this.color} tea`;
  }
}
console.log(new Tea().flavour());
