import type { Card } from './card';
import type { Deck } from './deck';
import type { Hint } from './hint';
import { Knowledge } from './knowledge';

const HAND_SIZE = 5;

interface Slot {
  readonly card: Card;
  readonly knowledge: Knowledge;
}

/** One player's cards, each with what that player knows about it. */
export class Hand {
  readonly #deck: Deck;
  readonly #slots: Slot[] = [];

  constructor(deck: Deck) {
    this.#deck = deck;
    while (this.#slots.length < HAND_SIZE) this.#slots.push(this.#draw());
  }

  /** Gives up a card. Those behind it move down, and a new one is drawn into the last position. */
  take(position: number): Slot {
    const slot = this.#slots.splice(position, 1)[0];
    this.#slots.push(this.#draw());
    return slot;
  }

  /** A right hint points at each card that matches, and at no other. */
  agreesWith(hint: Hint): boolean {
    return this.#slots.every((slot, i) => hint.pointsAt(i) === hint.matches(slot.card));
  }

  learn(hint: Hint): void {
    for (let i = 0; i < HAND_SIZE; i++) this.#slots[i].knowledge.learn(hint, hint.pointsAt(i));
  }

  #draw(): Slot {
    return { card: this.#deck.draw(), knowledge: new Knowledge() };
  }
}
