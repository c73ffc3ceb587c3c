import { Card } from '../../../solution/card';
import { HAND_SIZE, POSITIONS } from '../../../solution/hand';
import { partnerCards } from '../../replay/partner-cards';
import type { Command } from '../../../solution/commands';
import { oneOf, parseDeck } from '../../replay/parse';
import type { Words } from '../../replay/words';
import type { GameController } from '../../replay/game-controller';
import type { Random } from '../../players/random';
import { GIVE_UP } from '../games/shrink';
import { Change, type Language, type Misreading, startWith } from './change';
import { PASS } from './decisive';
import type { Group } from './group';
import { TellGroup } from './tell-group';

export class HintChange extends Change {
  override readonly kind = 'hint';

  constructor(readonly group: Group) {
    super();
  }

  override readNewMove(words: Words): Command | undefined {
    const { noun, sides } = this.group;
    if (!words.nextIs('Tell')) return undefined;
    words.expect(['Tell']);
    if (!words.nextIs(noun)) return undefined;
    words.expect([noun]);
    const side = words.take(sides, oneOf(sides));
    words.expect(['for', 'cards']);
    return new TellGroup(this.group, side, words.takeRest(POSITIONS, 'a position'));
  }

  override words(language: Language): Record<string, string> {
    return this.group.words(language);
  }

  override cases(): Record<string, string[]> {
    const { noun, sides } = this.group;
    const [a, b] = this.group.samples();
    const start = (hand = `${a} ${b} ${a} ${b} ${b}`): string =>
      startWith('R1 G2 B3 W4 Y5', hand, 'W2 W2 W2');
    const [inside, outside] = [
      `Tell ${noun} ${sides[0]} for cards`,
      `Tell ${noun} ${sides[1]} for cards`,
    ];
    const end = String(GIVE_UP);

    const { first, second, moves } = this.group.lesson();
    const deal = startWith(first, ...second, `${second.at(-1)} `.repeat(8));
    const hand = parseDeck(`${second.join(' ')} ${first} R2`).slice(0, HAND_SIZE);
    const about = (position: number): string => String(this.#hintAbout(hand, position));
    const prepared = [deal, ...moves.flatMap((move) => [move, 'Drop card 4'])];
    return {
      'a-right-hint-is-a-turn': [start(), `${inside} 0 2`, end],
      'the-other-word-can-be-used-too': [start(), `${outside} 1 3 4`, end],
      'a-hint-with-an-extra-card-is-wrong': [start(), `${inside} 0 1 2`],
      'a-hint-that-omits-a-card-is-wrong': [start(), `${outside} 1 3`],
      'a-hint-that-fits-no-card-is-wrong': [start(`${b} `.repeat(HAND_SIZE)), `${inside} 0`],
      'it-teaches-about-the-cards-that-it-points-at': [...prepared, about(0), 'Play card 0', end],
      'it-teaches-about-the-cards-that-it-leaves-out': [...prepared, about(4), 'Play card 0', end],
      'alone-it-does-not-make-a-play-safe': [deal, about(0), 'Play card 0', end],
    };
  }

  override suggest({ currentPlayer }: GameController, random: Random): Command | undefined {
    return random.below(3) === 0
      ? this.#hintAbout(partnerCards(currentPlayer.query()), random.pick(POSITIONS))
      : undefined;
  }

  override blunder({ currentPlayer }: GameController, random: Random): Command {
    const misread = partnerCards(currentPlayer.query()).with(
      random.pick(POSITIONS),
      random.pick(Card.ALL),
    );
    return this.#hintAbout(misread, random.pick(POSITIONS));
  }

  /** A program may check the new hint, and learn nothing from it. Only risk shows that. */
  override misreadings(isLevelOne: boolean): Misreading[] {
    return isLevelOne
      ? []
      : [(line, view) => (this.readMove(line).faultIn(view) ? this.readMove(line) : PASS)];
  }

  #hintAbout(hand: readonly Card[], position: number): Command {
    const sides = hand.map((card) => this.group.sideOf(card));
    const side = sides[position] ?? '';
    return new TellGroup(
      this.group,
      side,
      POSITIONS.filter((other) => sides[other] === side),
    );
  }
}
