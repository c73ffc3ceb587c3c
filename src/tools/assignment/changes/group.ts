import { Card, type Color, COLORS, type Rank, RANKS } from '../../../solution/card';
import { POSITIONS } from '../../../solution/hand';
import type { Language } from './change';

/** Splits the cards in two: those inside, and those outside. */
export abstract class Group<Value extends string | number = string | number> {
  constructor(
    /** Such as `team`, and `home` and `away`. */
    readonly noun: string,
    readonly sides: readonly [inside: string, outside: string],
    protected readonly inside: readonly Value[],
    protected readonly all: readonly Value[],
  ) {}

  has(card: Card): boolean {
    return this.inside.includes(this.valueOn(card));
  }

  sideOf(card: Card): string {
    return this.sides[this.has(card) ? 0 : 1];
  }

  /** A card inside, and a card outside. */
  samples(): [string, string] {
    return [
      String(Card.ALL.findLast((card) => this.has(card))),
      String(Card.ALL.findLast((card) => !this.has(card))),
    ];
  }

  words(language: Language): Record<string, string> {
    const [a, b] = this.samples();
    const [inside, outside] = this.sides;
    const others = this.all.filter((value) => !this.inside.includes(value)).join(', ');
    return {
      noun: this.noun,
      inside,
      outside,
      members: this.inside.join(', '),
      others,
      a,
      b,
      property: this.property(language),
    };
  }

  /** A deal and some moves of the first player, after which the partner's card 0 is safe only with a hint about its side. */
  abstract lesson(): { first: string; second: string[]; moves: string[] };

  protected abstract property(language: Language): string;

  protected abstract valueOn(card: Card): Value;
}

export class ColorGroup extends Group<Color> {
  constructor(colors: readonly Color[]) {
    super('team', ['home', 'away'], colors, COLORS);
  }

  override lesson(): ReturnType<Group['lesson']> {
    const [own, other] = this.samples().map((card) => card.charAt(0));
    const second = [`${own}1`, ...Array<string>(4).fill(`${other}3`)];
    return {
      first: `${other}1 R2 R2 R2 R2`,
      second,
      moves: ['Play card 0', 'Tell rank 1 for cards 0'],
    };
  }

  protected override property(language: Language): string {
    return { en: 'color', ru: 'цвет' }[language];
  }

  protected override valueOn(card: Card): Color {
    return card.color;
  }
}

export class RankGroup extends Group<Rank> {
  constructor(ranks: readonly Rank[], noun = 'tier', sides: Group['sides'] = ['gold', 'silver']) {
    super(noun, sides, ranks, RANKS);
  }

  override lesson(): ReturnType<Group['lesson']> {
    const alike = RANKS.filter((rank) => this.inside.includes(rank) === this.inside.includes(1));
    const other = RANKS.find((rank) => !alike.includes(rank));
    const second = POSITIONS.map((position) => `G${alike[position] ?? other}`);
    const moves = alike.map((rank, position) => `Tell rank ${rank} for cards ${position}`).slice(1);
    return { first: 'R2 R2 R2 R2 R2', second, moves };
  }

  protected override property(language: Language): string {
    return { en: 'rank', ru: 'достоинство' }[language];
  }

  protected override valueOn(card: Card): Rank {
    return card.rank;
  }
}
