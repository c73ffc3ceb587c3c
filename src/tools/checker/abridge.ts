import type { Card } from '../../solution/board/card';
import { POSITIONS } from '../../solution/board/hand';
import { positionsOf } from '../../solution/board/hint';
import type { Script } from './script';

const HAND_SIZE = POSITIONS.length;

/** One place in a deck. Two equal cards are different copies. */
interface Copy {
  readonly card: Card;
}

/**
 * The game with only the given turns, which must alternate. Deleting a draw would hand out every
 * later card differently, so its card is never dealt, and the other moves are aimed again.
 */
export function abridge(script: Script, turns: readonly number[]): Script {
  const { received, givenUp, undrawn } = follow(script);
  const leftOut = new Set(givenUp.filter((_, turn) => !turns.includes(turn)));
  const [first = [], second = []] = received.map((all) => all.filter((copy) => !leftOut.has(copy)));

  // A player's hand is always the front of their queue.
  const dealt = [...first.slice(0, HAND_SIZE), ...second.slice(0, HAND_SIZE)];
  const moves = turns.map((turn) => {
    const [own, partner] = turn % 2 === 0 ? [first, second] : [second, first];
    const [move = '', copy] = [script.moves[turn], givenUp[turn]];
    if (!copy) return aimHint(move, partner.slice(0, HAND_SIZE));
    const position = own.indexOf(copy);
    dealt.push(...own.slice(HAND_SIZE, HAND_SIZE + 1));
    own.splice(position, 1);
    return move.replace(/\d$/, String(position));
  });
  return { deck: [...dealt, ...undrawn].map(({ card }) => card), moves };
}

/** The cards that each player received, in order, and the card that each turn gave up. */
function follow({ deck, moves }: Script): {
  received: Copy[][];
  givenUp: (Copy | undefined)[];
  undrawn: Copy[];
} {
  const undrawn = deck.map((card) => ({ card }));
  const received = [undrawn.splice(0, HAND_SIZE), undrawn.splice(0, HAND_SIZE)];
  const givenUp: (Copy | undefined)[] = [];
  moves.forEach((move, turn) => {
    if (move.startsWith('Tell') || undrawn.length === 0) return;
    const own = received[turn % 2] ?? [];
    givenUp[turn] = own.filter((copy) => !givenUp.includes(copy))[Number(move.at(-1))];
    own.push(...undrawn.splice(0, 1));
  });
  return { received, givenUp, undrawn };
}

/** A hint keeps its old positions if nothing matches, since an empty hint would be unfair. */
function aimHint(move: string, hand: readonly Copy[]): string {
  return move.replace(/(\w)\w* for cards .*/, (tail, initial: string) => {
    const cards = hand.map(({ card }) => card);
    const positions = positionsOf(cards, (card) => String(card).includes(initial));
    return positions.length > 0 ? tail.replace(/cards .*/, `cards ${positions.join(' ')}`) : tail;
  });
}
