/** All that the page shows. It is recorded in Node, and travels to the browser as JSON. */
export interface Story {
  readonly title: string;
  readonly playerClass: string;
  readonly classes: readonly ClassNode[];
  readonly deal: State;
  readonly turns: readonly Turn[];
}

/** Classes refer to each other by their index in `Story.classes`. */
export interface ClassNode {
  readonly name: string;
  readonly file: string;
  readonly isAbstract: boolean;
  readonly superclass: number | null;
  readonly methods: readonly {
    readonly name: string;
    readonly isAbstract: boolean;
    readonly source: string;
    readonly line?: number;
  }[];
}

export interface Turn {
  readonly mover: string;
  readonly command: string;
  readonly calls: readonly CallLine[];
  readonly isPlay: boolean;
  readonly outcome: string;
  readonly after: State;
}

export interface CallLine {
  readonly depth: number;
  readonly objectClass: number;
  readonly owner: number;
  readonly method: string;
  readonly times: number;
  readonly who: string;
  readonly relation: string;
  readonly isThroughSuper: boolean;
}

export interface State {
  readonly hands: readonly { readonly holder: string; readonly cards: readonly HeldCard[] }[];
  readonly piles: readonly { readonly color: string; readonly top: string | null }[];
  readonly cardsLeft: number;
  readonly riskyPlays: number;
  readonly ending: string | null;
}

export interface HeldCard {
  readonly name: string;
  readonly color: string;
  readonly colors: readonly Possibility[];
  readonly ranks: readonly Possibility[];
}

/** A color or a rank, with the turn whose hint ruled it out, if one has. */
export interface Possibility {
  readonly label: string;
  readonly ruledOutOn: number | null;
}
