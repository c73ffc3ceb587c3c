import type { ClassModel, Member } from '../../classes/compiler/class-model';
import type { Moment } from '../../classes/recorder/moments';
import type { ObjectState } from '../../classes/recorder/object-state';
import type { Picture } from '../../classes/recorder/pictures';

/** All that the page shows. It is recorded in Node, and travels to the browser as JSON. */
export interface Story {
  readonly title: string;
  readonly classes: readonly ClassNode[];
  readonly turns: readonly Turn[];
  /** Why there is no further turn. */
  readonly ending: string;
  /** What the pictures of the objects are made of. */
  readonly states: readonly ObjectState[];
  /** The objects before the first turn of a game. */
  readonly first?: Picture;
  /** A story has either a game, or the output and the files of a program. */
  readonly game?: { readonly deal: State };
  readonly output?: string;
  /** The lines of each file, in colors. */
  readonly files?: Readonly<Record<string, readonly string[]>>;
}

/** Classes refer to each other by their index in `Story.classes`. */
export interface ClassNode extends Omit<ClassModel, 'members'> {
  readonly superclass: number | null;
  readonly members: readonly PageMember[];
}

export interface PageMember extends Omit<Member, 'source' | 'parameters' | 'answersLater'> {
  /** Its source, in colors. */
  readonly markup: string;
}

/** A move of a game, or a whole program. */
export interface Turn {
  readonly command: string;
  readonly calls: readonly PageCall[];
  /** In the order of time. The last one is the end of the turn. */
  readonly moments: readonly Moment[];
  readonly outcome: string;
  readonly move?: Move;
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
  readonly who: string;
  readonly label: string;
  /** The arguments as they follow the label. */
  readonly given: string;
  readonly result?: string;
  readonly isBorrowed: boolean;
  readonly relation: string;
  /** Whether the relation says why the body that one would expect does not run. */
  readonly isTrap: boolean;
  readonly thrown?: string;
  /** The index of its first moment, and of the first at which it is over. */
  readonly begins: number;
  readonly ends?: number;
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
