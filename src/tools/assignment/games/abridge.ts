import { MIN_DECK_SIZE } from '../../../solution/board';
import type { Card } from '../../../solution/card';
import { HAND_SIZE } from '../../../solution/hand';
import { partnerCards } from '../../replay/partner-cards';
import type { VisibleCard } from '../../../solution/view';
import { type Command, DropCard, PlayCard } from '../../../solution/commands';
import type { GameController } from '../../replay/game-controller';
import { bothHintsAbout } from '../../players/hint-about';
import { PLAIN_RULES } from '../../replay/ruleset';
import type { Script } from '../../replay/script';

/** A move with what it is meant to do, which stays the same when the positions change. */
interface AimedMove {
  readonly cmd: Command;
  readonly aim?: string;
  readonly givesUp?: VisibleCard;
}

/** Tells a game again with some of its turns left out. */
export class Abridger {
  readonly #moves: readonly AimedMove[];
  /** For each player, every card that they get, in order. */
  readonly #received: readonly Card[][];
  readonly #undrawn: readonly Card[];

  constructor({ deck, moves }: Script) {
    const game = PLAIN_RULES.deal(deck);
    this.#received = [game.nextPlayer, game.currentPlayer].map((partner) =>
      partnerCards(partner.query()),
    );
    this.#moves = moves.map((cmd, turn) => {
      if (game.isOver) return { cmd };
      const move = sensibleMoves(game).find((other) => String(other.cmd) === String(cmd)) ?? {
        cmd,
      };
      game.takeTurn(cmd);
      if (move.givesUp)
        this.#received[turn % 2]?.push(...partnerCards(game.currentPlayer.query()).slice(-1));
      return move;
    });
    this.#undrawn = deck.slice(deck.length - game.cardsLeft);
  }

  /** The game with only these turns, which must alternate. Each move is aimed again. */
  keep(turns: readonly number[]): Script {
    const deck = this.#deckFor(turns);
    if (deck.length < MIN_DECK_SIZE) return { deck, moves: [] };
    const game = PLAIN_RULES.deal(deck);
    const moves = this.#moves
      .filter((_, turn) => turns.includes(turn))
      .map((move) => {
        if (game.isOver) return move.cmd;
        const cmd = aimedAgain(move, game);
        game.takeTurn(cmd);
        return cmd;
      });
    return { deck, moves };
  }

  /** Leaving out a draw would shift every later card. So the card it replaced is never dealt. */
  #deckFor(turns: readonly number[]): Card[] {
    const queues = this.#received.map((cards) => [...cards]);
    const drawers: Card[][] = [];
    for (const [turn, { givesUp }] of this.#moves.entries()) {
      const queue = queues[turn % 2];
      if (!queue || !givesUp) continue;
      const keptDraws = drawers.filter((drawer) => drawer === queue).length;
      if (turns.includes(turn)) drawers.push(queue);
      else queue.splice(queue.lastIndexOf(givesUp.card, HAND_SIZE + keptDraws - 1), 1);
    }
    const hands = queues.flatMap((queue) => queue.splice(0, HAND_SIZE));
    return [...hands, ...drawers.flatMap((queue) => queue.splice(0, 1)), ...this.#undrawn];
  }
}

/** Of two equal cards, it prefers the one of which the same is known. */
function aimedAgain({ cmd, aim, givesUp }: AimedMove, game: GameController): Command {
  const alike = sensibleMoves(game).filter((move) => move.aim === aim);
  const best = alike.find((move) => String(move.givesUp?.knowledge) === String(givesUp?.knowledge));
  return (best ?? alike[0])?.cmd ?? cmd;
}

/** Every play, every drop and every right hint that the current player could make. */
function sensibleMoves({ currentPlayer, nextPlayer }: GameController): AimedMove[] {
  const partners = partnerCards(currentPlayer.query());
  const hints = partners.flatMap((card) => {
    const [rankHint, colorHint] = bothHintsAbout(card, partners);
    return [
      { cmd: rankHint, aim: `tell ${card.rank}` },
      { cmd: colorHint, aim: `tell ${card.color}` },
    ];
  });
  const others = nextPlayer.query().partnerHand.flatMap((held): AimedMove[] => [
    { cmd: new PlayCard(held.position), aim: `play ${held.card}`, givesUp: held },
    { cmd: new DropCard(held.position), aim: `drop ${held.card}`, givesUp: held },
  ]);
  return [...others, ...hints];
}
