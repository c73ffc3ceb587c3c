import type { ClassModel } from '../../classes/compiler/class-model';
import type { ObjectState, Picture } from '../../classes/recorder/pictures';

/** All that the page shows. It is recorded in Node, and travels to the browser as JSON. */
export interface Story {
  readonly title: string;
  readonly classes: readonly ClassNode[];
  readonly turns: readonly Turn[];
  /** Why there is no further turn. */
  readonly ending: string;
  /** What the pictures of the objects are made of. */
  readonly states: readonly ObjectState[];
  /** The objects before the first turn, and after the last. */
  readonly first?: Picture;
  readonly last?: Picture;
  /** A story has either a game, or the output of a program. */
  readonly game?: { readonly deal: State };
  readonly output?: string;
}

/** Classes refer to each other by their index in `Story.classes`. */
export interface ClassNode extends ClassModel {
  readonly superclass: number | null;
  /** The source of each member, in colors. */
  readonly markup: readonly string[];
}

/** A move of a game or, in a program, a call that no other call has made. */
export interface Turn {
  readonly command: string;
  readonly calls: readonly PageCall[];
  readonly outcome: string;
  readonly move?: Move;
  /** How much of the output has been printed when it ends. The last turn has all of it. */
  readonly printed?: number;
}

export interface Move {
  readonly mover: string;
  readonly isPlay?: boolean;
  /** The position of the card that leaves the mover's hand. */
  readonly givenUp?: number;
  readonly after: State;
}

export interface PageCall {
  readonly depth: number;
  readonly objectClass: number;
  readonly owner: number;
  /** The index among the members of the owner. */
  readonly member: number;
  /** For a call through `super`, the class in which that is written. */
  readonly superFrom: number | null;
  readonly times: number;
  readonly who: string;
  readonly label: string;
  readonly args: readonly string[];
  /** The arguments as they follow the label. */
  readonly given: string;
  readonly result?: string;
  readonly before?: Picture;
  readonly after?: Picture;
  readonly isBorrowed: boolean;
  readonly relation: string;
  /** Whether the relation says why the body that one would expect does not run. */
  readonly isTrap: boolean;
  readonly thrown?: string;
  /** How much of the output has been printed when it begins. */
  readonly printed: number;
}

export interface State {
  readonly hands: readonly { readonly holder: string; readonly cards: readonly HeldCard[] }[];
  readonly piles: readonly { readonly color: string; readonly top: string | null }[];
  readonly cardsLeft: number;
  readonly riskyPlays: number;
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
  /** Whether that hint pointed at other cards only. */
  readonly wasLeftOut: boolean;
}
