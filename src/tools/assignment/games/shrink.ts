import { MIN_DECK_SIZE } from '../../../solution/board';
import { POSITIONS } from '../../../solution/hand';
import { TellRank } from '../../../solution/commands';
import { type Script, textOf } from '../../replay/script';
import { Abridger } from './abridge';

/** A hint that is nearly always wrong. It ends a shortened game, so that it still has a result. */
export const GIVE_UP = new TellRank(5, POSITIONS);

type Fails<T> = (candidate: T) => Promise<boolean>;

/** Tries a failing input with ever fewer games, moves and cards, until its time runs out. */
export class Shrinker {
  readonly #fails: Fails<readonly Script[]>;
  readonly #deadline: number;

  constructor(fails: Fails<readonly Script[]>, seconds: number) {
    this.#fails = fails;
    this.#deadline = performance.now() + 1000 * seconds;
  }

  get isOutOfTime(): boolean {
    return performance.now() >= this.#deadline;
  }

  async shrink(scripts: readonly Script[]): Promise<void> {
    const shortestFirst = scripts.toSorted((a, b) => a.moves.length - b.moves.length);
    const ordered = (await this.#fails(shortestFirst)) ? shortestFirst : scripts;
    const kept = await this.#withoutSpare(
      ordered,
      async (games) => games.length > 0 && this.#fails(games),
    );
    for (const [index, script] of kept.entries()) {
      kept[index] = await this.#shrinkGame(script, (game) => this.#fails(kept.with(index, game)));
    }
  }

  async #shrinkGame(script: Script, fails: Fails<Script>): Promise<Script> {
    let smallest = script;
    const attempt = async (game: Script): Promise<boolean> => {
      const stillFails = game.deck.length >= MIN_DECK_SIZE && (await fails(game));
      if (stillFails && textOf(game).length < textOf(smallest).length) smallest = game;
      return stillFails;
    };

    const abridger = new Abridger(script);
    await this.#withoutSpare([...script.moves.keys()], async (turns) => {
      if (turns.some((turn, index) => turn % 2 !== index % 2)) return false;
      const { deck, moves } = abridger.keep(turns);
      return attempt({ deck, moves: [...moves, GIVE_UP] });
    });
    await this.#withoutSpare(smallest.moves, (moves) => attempt({ ...smallest, moves }));
    await this.#withoutSpare(smallest.deck, async (deck) => {
      const isCutAtTheBottom = deck.every((card, index) => card === smallest.deck[index]);
      return isCutAtTheBottom && attempt({ ...smallest, deck });
    });
    return smallest === script ? script : this.#shrinkGame(smallest, fails);
  }

  /** Removes runs of items, long ones first and from the end first, where the rest still fails. */
  async #withoutSpare<T>(items: readonly T[], fails: Fails<readonly T[]>): Promise<T[]> {
    let kept = [...items];
    for (let size = 2 ** Math.floor(Math.log2(items.length)); size >= 1; size /= 2) {
      // Removing two moves keeps whose turn it is, so every pair is tried.
      const step = size > 2 ? size : 1;
      for (let end = kept.length; end >= size && !this.isOutOfTime; end -= step) {
        const fewer = kept.toSpliced(end - size, size);
        if (await fails(fewer)) kept = fewer;
      }
    }
    return kept;
  }
}
