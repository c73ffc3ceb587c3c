class Top {
  greet() {
    return `I am ${this.title()}`;
  }
  title() {
    return 'Top';
  }
}
class Middle extends Top {
  override title() {
    return 'Middle';
  }
}
class Bottom extends Middle {}

const object: Top = new Bottom();
console.log(object.greet());
