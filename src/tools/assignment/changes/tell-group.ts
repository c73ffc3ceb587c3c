import type { Card } from '../../../solution/card';
import { Tell } from '../../../solution/commands';
import type { Group } from './group';

/** A third kind of hint. Checking it, and learning from it, are inherited. */
export class TellGroup extends Tell {
  constructor(
    readonly group: Group,
    readonly side: string,
    positions: readonly number[],
  ) {
    super(positions);
  }

  override matches(card: Card): boolean {
    return this.group.sideOf(card) === this.side;
  }

  protected override subject(): string {
    return `${this.group.noun} ${this.side}`;
  }
}
