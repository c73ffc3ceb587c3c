// The design that lesson 3 argues against: a move is plain data, and each function asks its kind.
import type { Board, Card, Color, Outcome, Rank, Seat } from 'hanabi-oop';

export type Move =
  | { kind: 'play' | 'drop'; position: number }
  | { kind: 'color'; color: Color; positions: Set<number> }
  | { kind: 'rank'; rank: Rank; positions: Set<number> };

export function execute(move: Move, board: Board, seat: Seat): Outcome {
  switch (move.kind) {
    case 'play':
      return board.play(seat, move.position);
    case 'drop':
      return board.drop(seat, move.position);
    case 'color':
      return board.tell(seat, { ...move, matches: (card: Card) => card.color === move.color });
    case 'rank':
      return board.tell(seat, { ...move, matches: (card: Card) => card.rank === move.rank });
  }
}
