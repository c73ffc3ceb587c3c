import { Card, COLORS } from '../board/card';
import { MIN_DECK_SIZE } from '../board/deck';
import { POSITIONS } from '../board/hand';
import { positionsOf } from '../board/hint';
import { partnerCards, type View } from '../board/view';
import type { Command } from '../commands/command';
import { DropCard } from '../commands/drop-card';
import { PlayCard } from '../commands/play-card';
import { TellColor, TellRank } from '../commands/tell';
import { GameController, type PlayerFactory } from '../game-controller';
import { STANDARD_DECK } from '../live/decks';
import type { Random } from '../live/random';
import { ScriptedPlayer } from '../players/scripted-player';
import type { Script } from './script';

const scripted: PlayerFactory<ScriptedPlayer> = (board, seat) =>
  new ScriptedPlayer('generator', board, seat);

/** Half the games are stopped early, so that a bug usually shows in a short one too. */
export function generateGame(random: Random): Script {
  const deck = generateDeck(random);
  const turns = random.pick([random.below(14), Infinity]);
  const game = new GameController(deck, scripted, scripted);
  const moves: Command[] = [];
  const make = (cmd: Command): void => {
    moves.push(cmd);
    game.takeTurn(cmd);
  };

  while (!game.isOver && moves.length < turns) make(sensibleMove(game, random));
  const isLeftUnfinished = random.below(8) === 0;
  while (!game.isOver && !isLeftUnfinished) make(carelessMove(game, random));
  while (game.isOver && random.below(4) === 0) moves.push(carelessMove(game, random));
  return { deck, moves: moves.map(String) };
}

/** Standard, short, long or odd. With few colors and low ranks, knowledge turns subtle sooner. */
function generateDeck(random: Random): readonly Card[] {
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
function sensibleMove({ currentPlayer, nextPlayer }: GameController, random: Random): Command {
  const view = currentPlayer.query();
  const own = random.shuffled(nextPlayer.query().partnerHand);
  const playable = own.find(({ card }) => view.table.accepts(card));
  if (playable) {
    // The more it knows of the card, the sooner it plays, since those plays are the hard ones to judge.
    const candidates = playable.knowledge.candidates().length;
    if (random.below(candidates) < 2) return new PlayCard(playable.position);
  } else if (random.below(3) === 0) {
    const dead = own.find(({ card }) => view.table.has(card));
    return new DropCard(dead?.position ?? random.pick(POSITIONS));
  }
  return hint(view, random.pick(partnerCards(view)), random, (right) => right);
}

/** Likely to end the game: a blind play, or a hint that is off by one position. */
function carelessMove({ currentPlayer }: GameController, random: Random): Command {
  const slip = random.pick(POSITIONS);
  const spoil = (right: number[]): number[] => {
    const wrong = POSITIONS.filter((position) => right.includes(position) !== (position === slip));
    return wrong.length > 0 ? wrong : [(slip + 1) % POSITIONS.length];
  };
  const wrongHint = hint(currentPlayer.query(), random.pick(Card.ALL), random, spoil);
  return random.pick([new PlayCard(slip), new DropCard(slip), wrongHint]);
}

function hint(
  view: View,
  about: Card,
  random: Random,
  aim: (right: number[]) => number[],
): Command {
  const where = (matches: (card: Card) => boolean): number[] =>
    aim(positionsOf(partnerCards(view), matches));
  return random.below(2) === 0
    ? new TellColor(
        about.color,
        where((card) => card.color === about.color),
      )
    : new TellRank(
        about.rank,
        where((card) => card.rank === about.rank),
      );
}
