import { MIN_DECK_SIZE } from '../../../solution/board';
import { Card, COLORS } from '../../../solution/card';
import { POSITIONS } from '../../../solution/hand';
import { partnerCards } from '../../replay/partner-cards';
import { type Command, DropCard, PlayCard } from '../../../solution/commands';
import type { GameController } from '../../replay/game-controller';
import { STANDARD_DECK } from '../../players/decks';
import { bothHintsAbout } from '../../players/hint-about';
import type { Random } from '../../players/random';
import { PLAIN_RULES } from '../../replay/ruleset';
import type { Script } from '../../replay/script';

/** Half the games are stopped early, so that a bug usually shows in a short one too. */
export function generateGame(random: Random, mayGamble = true): Script {
  const deck = generateDeck(random);
  const turns = random.pick([random.below(14), Infinity]);
  const game = PLAIN_RULES.deal(deck);
  const moves: Command[] = [];
  const make = (cmd: Command): void => {
    moves.push(cmd);
    game.takeTurn(cmd);
  };

  while (!game.isOver && moves.length < turns) make(sensibleMove(game, random, mayGamble));
  const isLeftUnfinished = random.below(8) === 0;
  while (!game.isOver && !isLeftUnfinished) make(carelessMove(game, random));
  while (game.isOver && random.below(4) === 0) moves.push(carelessMove(game, random));
  return { deck, moves };
}

export function generateLevelOneGame(random: Random): Script {
  for (;;) {
    const script = generateGame(random, false);
    if (PLAIN_RULES.play(script).result.riskyPlays === 0) return script;
  }
}

/** Standard, short, long or odd. With few colors and low ranks, knowledge turns subtle sooner. */
export function generateDeck(random: Random): readonly Card[] {
  const colors = random.shuffled(COLORS).slice(random.below(COLORS.length));
  const topRank = random.pick([2, 2, 3, 5]);
  const few = Card.ALL.filter(({ color, rank }) => colors.includes(color) && rank <= topRank);
  const draw = (kinds: readonly Card[], spread: number): Card[] =>
    Array.from({ length: MIN_DECK_SIZE + random.below(spread) }, () => random.pick(kinds));
  return random.pick([
    random.shuffled(STANDARD_DECK),
    draw(STANDARD_DECK, 5),
    draw(Card.ALL, 150),
    draw(few, 20),
    draw(few, 20),
  ]);
}

/** It peeks at the mover's cards, so that gambles succeed and the game goes on. */
export function sensibleMove(
  { currentPlayer, nextPlayer }: GameController,
  random: Random,
  mayGamble: boolean,
): Command {
  const view = currentPlayer.query();
  const own = random.shuffled(nextPlayer.query().partnerHand);
  const playable = own.find(({ card }) => view.table.accepts(card));
  if (playable) {
    // It plays sooner the more it knows, since nearly safe plays are the hard ones to judge.
    const candidates = playable.knowledge.candidates().length;
    const dares = mayGamble
      ? random.below(candidates) < 2
      : playable.knowledge.isSafeOn(view.table);
    if (dares) return new PlayCard(playable.position);
  } else if (random.below(3) === 0) {
    const dead = own.find(({ card }) => view.table.has(card));
    return new DropCard(dead?.position ?? random.pick(POSITIONS));
  }
  return hintAt(partnerCards(view), random);
}

/** Likely to end the game: a blind play or drop, or a hint that mistakes one card for another. */
export function carelessMove({ currentPlayer }: GameController, random: Random): Command {
  const position = random.pick(POSITIONS);
  const misread = partnerCards(currentPlayer.query()).with(position, random.pick(Card.ALL));
  const hint = hintAt(misread, random);
  return random.pick([new PlayCard(position), new DropCard(position), hint, hint]);
}

function hintAt(hand: readonly Card[], random: Random): Command {
  return random.pick(bothHintsAbout(random.pick(hand), hand));
}
