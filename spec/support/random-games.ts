import { Card } from '../../src/solution/card';
import { partnerCards } from '../../src/tools/replay/partner-cards';
import { DropCard, PlayCard, TellRank } from '../../src/solution/commands';
import { Random } from '../../src/tools/players/random';
import { bothHintsAbout } from '../../src/tools/players/hint-about';
import type { GameController } from '../../src/tools/replay/game-controller';
import { PLAIN_RULES } from '../../src/tools/replay/ruleset';

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

export function randomDeck(random: Random) {
  const kinds = random.shuffled(Card.ALL).slice(random.pick([0, 0, 15, 24]));
  return Array.from({ length: 11 + random.below(60) }, () => random.pick(kinds));
}

/** Mostly right hints and fitting plays, so that games last and knowledge builds up. */
function randomMove(game: GameController, random: Random) {
  const view = game.currentPlayer.query();
  const hand = partnerCards(view);
  const [rankHint, colorHint] = bothHintsAbout(random.pick(hand), hand);
  const own = game.nextPlayer.query().partnerHand;
  const tempting = own.filter(
    ({ card, knowledge }) => view.table.accepts(card) || knowledge.isSafeOn(view.table),
  );
  const blunders = [new PlayCard(0), new TellRank(rankHint.rank, [0, 3])];
  if (random.below(100) === 0) return random.pick(blunders);
  return random.pick([
    colorHint,
    rankHint,
    tempting.length > 0
      ? new PlayCard(random.pick(tempting).position)
      : new DropCard(random.below(5)),
  ]);
}

/** Every turn of a seeded game. `held` are the cards in both hands after it. */
export function* randomTurns(seed) {
  const random = new Random(seed);
  const deck = randomDeck(random);
  const game = PLAIN_RULES.deal(deck);
  while (!game.isOver) {
    const before = game.currentPlayer.query();
    const cmd = randomMove(game, random);
    const outcome = game.takeTurn(cmd);
    const after = game.currentPlayer.query();
    const held = [...after.partnerHand, ...game.nextPlayer.query().partnerHand];
    yield { deck, before, cmd, outcome, after, held };
  }
}
