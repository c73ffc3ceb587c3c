import type { Card } from './card';
import type { Deck } from './deck';
import type { Hint } from './hint';
import { Knowledge } from './knowledge';
import type { HiddenCard, VisibleCard } from './view';

export const POSITIONS: readonly number[] = [0, 1, 2, 3, 4];
export const HAND_SIZE = POSITIONS.length;

interface Slot {
  readonly card: Card;
  readonly knowledge: Knowledge;
}

/** One player's cards, each with what that player knows about it. */
export class Hand {
  readonly #deck: Deck;
  readonly #slots: Slot[];

  constructor(deck: Deck) {
    this.#deck = deck;
    this.#slots = POSITIONS.map(() => this.#draw());
  }

  /** Takes out a card. Those behind it move down, and a new one is drawn into the last position. */
  take(position: number): Slot {
    const slot = this.#slots[position];
    if (slot === undefined) throw new RangeError(`A hand has no position ${position}.`);
    this.#slots.splice(position, 1);
    this.#slots.push(this.#draw());
    return slot;
  }

  /** A hint teaches about every card: those it points at, and those it leaves out. */
  learn(hint: Hint): void {
    this.#slots.forEach((slot, i) => slot.knowledge.learn(hint, hint.positions.has(i)));
  }

  faceUp(): VisibleCard[] {
    return this.#slots.map((slot, i) => {
      return { position: i, card: slot.card, knowledge: slot.knowledge.copy() };
    });
  }

  faceDown(): HiddenCard[] {
    return this.#slots.map((slot, i) => ({ position: i, knowledge: slot.knowledge.copy() }));
  }

  #draw(): Slot {
    return { card: this.#deck.draw(), knowledge: new Knowledge() };
  }
}
