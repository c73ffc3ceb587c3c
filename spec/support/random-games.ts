import { Card } from '../../src/solution/board/card';
import { partnerCards } from '../../src/solution/board/view';
import { DropCard } from '../../src/solution/commands/drop-card';
import { PlayCard } from '../../src/solution/commands/play-card';
import { TellRank } from '../../src/solution/commands/tell';
import { Random } from '../../src/tools/players/random';
import { bothHintsAbout } from '../../src/tools/players/hint-about';
import { ExampleGame, scripted } from './game';

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

export function randomDeck(random: Random) {
  const kinds = random.shuffled(Card.ALL).slice(random.pick([0, 0, 15, 24]));
  return Array.from({ length: 11 + random.below(60) }, () => random.pick(kinds));
}

/** Mostly right hints and fitting plays, so that games last and knowledge builds up. */
function randomMove(game: ExampleGame, random: Random) {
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
  const game = new ExampleGame(deck, scripted, scripted);
  while (!game.isOver) {
    const before = game.currentPlayer.query();
    const cmd = randomMove(game, random);
    const outcome = game.takeTurn(cmd);
    const after = game.first.query();
    const held = [...after.partnerHand, ...game.second.query().partnerHand];
    yield { deck, before, cmd, outcome, after, held };
  }
}
