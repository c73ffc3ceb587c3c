abstract class Hint {
  constructor() {
    console.log(this.subject());
  }
  abstract subject(): string;
}
class RedHint extends Hint {
  color = 'Red';
  override subject() {
    return `color ${this.color}`;
  }
}
console.log(new RedHint().subject());
