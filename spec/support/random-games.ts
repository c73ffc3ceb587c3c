import { Card } from '../../src/board/card';
import { positionsOf } from '../../src/board/hint';
import { partnerCards } from '../../src/board/view';
import { DropCard } from '../../src/commands/drop-card';
import { PlayCard } from '../../src/commands/play-card';
import { TellColor, TellRank } from '../../src/commands/tell';
import { Random } from '../../src/live/random';
import { ExampleGame, scripted } from './game';

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

export function randomDeck(random: Random) {
  const kinds = random.shuffled(Card.ALL).slice(random.pick([0, 0, 15, 24]));
  return Array.from({ length: 11 + random.below(60) }, () => random.pick(kinds));
}

/** Mostly right hints and fitting plays, so that games last and knowledge builds up. */
function randomMove(game: ExampleGame, random: Random) {
  const view = game.currentPlayer.query();
  const { color, rank } = random.pick(view.partnerHand).card;
  const where = (matches) => positionsOf(partnerCards(view), matches);
  const own = game.nextPlayer.query().partnerHand;
  const tempting = own.filter(
    ({ card, knowledge }) => view.table.accepts(card) || knowledge.isSafeOn(view.table),
  );
  if (random.below(100) === 0) return random.pick([new PlayCard(0), new TellRank(rank, [0, 3])]);
  return random.pick([
    new TellColor(
      color,
      where((card) => card.color === color),
    ),
    new TellRank(
      rank,
      where((card) => card.rank === rank),
    ),
    tempting.length > 0
      ? new PlayCard(random.pick(tempting).position)
      : new DropCard(random.below(5)),
  ]);
}

/** Every turn of a seeded game. Each is yielded after its move, with the view from before it. */
export function* randomTurns(seed) {
  const random = new Random(seed);
  const deck = randomDeck(random);
  const game = new ExampleGame(deck, scripted, scripted);
  while (!game.isOver) {
    const before = game.currentPlayer.query();
    const cmd = randomMove(game, random);
    yield { deck, game, before, cmd, outcome: game.takeTurn(cmd) };
  }
}
