// What a person reads in `hanabi play`. Every line fits 80 columns.
import { Card, COLORS, RANKS } from '../../solution/card';
import type { HiddenCard, View } from '../../solution/view';
import { partnerCards } from '../replay/partner-cards';
import { DropCard, PlayCard } from '../../solution/commands';
import { bothHintsAbout } from './hint-about';

export const GOAL = `You and your partner build one pile for each color, from 1 up to 5.
A card fits if it is the next one for its pile. R1 is the red 1.
You see your partner's cards, but not your own, so you give each other hints.
One play of a card that does not fit ends the game.`;

export const RULES = `${GOAL}
On your turn you give a hint, drop a card or play a card. Hints are free.
A hint names a color or a rank, and points at all such cards of your partner.
After a drop or a play your cards move left, and you draw a new last card.
The game also ends when all the piles are full, or the last card is drawn.
Your score is the number of cards on the table.`;

const BACKGROUNDS = new Map([
  ['Red', 101],
  ['Green', 102],
  ['Blue', 104],
  ['White', 107],
  ['Yellow', 103],
]);

export function describeScreen(view: View): string {
  const { table, ownHand, partnerHand } = view;
  const tops = COLORS.map((color) =>
    Card.ALL.findLast((card) => card.color === color && table.has(card)),
  );
  const safe = ownHand.filter(({ knowledge }) => knowledge.isSafeOn(table));
  return [
    row('Pile', COLORS),
    row(
      '  top card',
      tops.map((card) => String(card ?? 'empty')),
    ),
    row('Cards that fit', [Card.ALL.filter((card) => table.accepts(card)).join(' ')]),
    ...discardRows(view),
    '',
    row(
      'Position',
      ownHand.map(({ position }) => String(position)),
    ),
    row(
      "Partner's hand",
      partnerHand.map(({ card }) => String(card)),
    ),
    ...knowledgeRows('partner knows', partnerHand),
    row(
      'Your hand',
      ownHand.map((held) => (safe.includes(held) ? 'it fits!' : 'hidden')),
    ),
    ...knowledgeRows('you know', ownHand),
  ].join('\n');
}

/** Its examples come from the game as it stands, so that typing one never loses it. */
export function describeMoves(view: View): string {
  const { table, ownHand } = view;
  const cards = partnerCards(view);
  const about = cards.find((card) => table.accepts(card)) ?? cards[0];
  const [rankHint, colorHint] = about ? bothHintsAbout(about, cards) : [];
  const safe = ownHand.find(({ knowledge }) => knowledge.isSafeOn(table));
  const line = (typed: unknown, meaning: string): string =>
    `  ${String(typed).padEnd(39)}${meaning}`;
  return [
    line(rankHint, `point at all your partner's ${about?.rank}s`),
    line(colorHint, 'point at all the cards of that color'),
    line(new DropCard(0), 'discard your card 0, and draw another'),
    safe
      ? line(new PlayCard(safe.position), 'put that card on the table; it fits')
      : line('Play card POSITION', 'a gamble now: no card is sure to fit'),
    line('rules', 'read the rules'),
    line('quit', 'leave the game'),
  ].join('\n');
}

/** Gives each card in a text its color, as a background that suits light and dark terminals. */
export function withColoredCards(text: string): string {
  return text.replace(/\b[A-Z]\d\b/g, (name) => {
    const background = BACKGROUNDS.get(Card.ALL.find((card) => String(card) === name)?.color ?? '');
    return background ? `\x1b[30;${background}m${name}\x1b[0m` : name;
  });
}

function knowledgeRows(label: string, hand: readonly HiddenCard[]): string[] {
  return [
    row(
      `  ${label} color`,
      hand.map(({ knowledge }) => inWords(knowledge.colors(), COLORS)),
    ),
    row(
      `  ${label} rank`,
      hand.map(({ knowledge }) => inWords(knowledge.ranks(), RANKS)),
    ),
  ];
}

/** `Red`, `R or G`, `not R, G`, `not Red` or `any`. */
function inWords(
  possible: readonly (string | number)[],
  all: readonly (string | number)[],
): string {
  const ruledOut = all.filter((value) => !possible.includes(value));
  const short = (values: readonly (string | number)[]): string[] =>
    values.map((value) => (values.length > 1 ? String(value).charAt(0) : String(value)));
  if (ruledOut.length === 0) return 'any';
  return possible.length < ruledOut.length
    ? short(possible).join(' or ')
    : `not ${short(ruledOut).join(', ')}`;
}

/** Sorted, with repeats counted (`R5 G2 B1(2)`), and wrapped to fit. */
function discardRows({ discards }: View): string[] {
  const piles = Card.ALL.filter((card) => discards.has(card)).map((card) =>
    discards.get(card) === 1 ? String(card) : `${card}(${discards.get(card)})`,
  );
  const lines = piles.join(' ').match(/\S.{0,54}(?= |$)/g) ?? ['none'];
  return lines.map((line, index) => row(index === 0 ? 'Discards' : '', [line]));
}

function row(label: string, cells: readonly string[]): string {
  return `  ${label.padEnd(23)}${cells.map((cell) => cell.padEnd(11)).join('')}`.trimEnd();
}
