import { type Card, Tell } from 'hanabi-oop';

export class TellParity extends Tell {
  constructor(
    readonly parity: 'odd' | 'even',
    positions: readonly number[],
  ) {
    super(positions);
  }

  override matches(card: Card): boolean {
    return this.parity === (card.rank % 2 === 0 ? 'even' : 'odd');
  }

  protected override subject(): string {
    return `parity ${this.parity}`;
  }
}
