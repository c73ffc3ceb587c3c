import type { Color, Rank } from '../../solution/board/card';
import { Knowledge } from '../../solution/board/knowledge';
import { Patches } from './patches';

/** Notes the turn on which each color and rank of a card was ruled out, until it is closed. */
export class HintHistory {
  readonly #patches = new Patches();
  readonly #ruledOut = new WeakMap<object, ReadonlyMap<Color | Rank, number>>();

  constructor(currentTurn: () => number) {
    this.#patches.wrap(Knowledge.prototype, 'learn', (knowledge, _, proceed) => {
      const before = possibilitiesOf(knowledge);
      proceed();
      const after = possibilitiesOf(knowledge);
      const history = new Map(this.#ruledOut.get(knowledge));
      for (const value of before) if (!after.includes(value)) history.set(value, currentTurn());
      this.#ruledOut.set(knowledge, history);
    });
    // A view holds copies, so the history goes with each copy.
    this.#patches.wrap(Knowledge.prototype, 'copy', (knowledge, _, proceed) => {
      const copy = proceed();
      const history = this.#ruledOut.get(knowledge);
      if (history && copy instanceof Knowledge) this.#ruledOut.set(copy, history);
      return copy;
    });
  }

  ruledOutOn(knowledge: Knowledge, value: Color | Rank): number | null {
    return this.#ruledOut.get(knowledge)?.get(value) ?? null;
  }

  close(): void {
    this.#patches.restore();
  }
}

function possibilitiesOf(knowledge: object): (Color | Rank)[] {
  return knowledge instanceof Knowledge ? [...knowledge.colors(), ...knowledge.ranks()] : [];
}
