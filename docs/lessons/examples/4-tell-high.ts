import { type Card, Tell } from 'hanabi-oop';

class TellHigh extends Tell {
  override matches(card: Card) {
    return card.rank >= 4;
  }
  protected override subject() {
    console.log('subject');
    return 'high';
  }
}
const hint = new TellHigh([3, 1]);
console.log('made');
console.log(hint.toString());
