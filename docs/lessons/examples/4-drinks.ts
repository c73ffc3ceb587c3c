abstract class Drink {
  make(): void {
    console.log('Boil water.');
    console.log(`Add ${this.flavour()}.`);
    console.log('Pour.');
  }
  protected abstract flavour(): string;
}

class Tea extends Drink {
  protected override flavour(): string {
    return 'tea leaves';
  }
}
class Coffee extends Drink {
  protected override flavour(): string {
    return 'coffee';
  }
}

new Coffee().make();
