import { parseMove } from '../../src/solution/parser';
import { dealBoard } from './game';

/** What every concrete Player promises, so that any of them can stand in for any other. */
export function itBehavesLikeAPlayer(create) {
  let board, seats;

  beforeEach(() => {
    const dealt = dealBoard('G1 Y2 W3 B4 R5 B1 B1 Y3 G2 W1 R1 R2');
    board = dealt.board;
    seats = dealt.seats;
  });

  it.each([
    ['a play', 'Play card 0'],
    ['a play that fails', 'Play card 1'],
    ['a drop', 'Drop card 4'],
    ['a hint', 'Tell rank 1 for cards 0 1 4'],
    ['a wrong hint', 'Tell color Red for cards 0'],
  ])('carries out %s once, from its own seat, and returns the outcome', (_, line) => {
    const execute = jest.fn((board, seat) => parseMove(line).execute(board, seat));

    const outcome = create(board, seats[0]).move({ execute });

    expect(board.turn).toBe(1);
    expect(execute).toHaveBeenCalledTimes(1);
    expect(execute).toHaveBeenCalledWith(board, seats[0]);
    expect(outcome).toBe(execute.mock.results[0].value);
  });

  it('sees the shared board from its own seat', () => {
    const player = create(board, seats[1]);
    board.play(seats[0], 0);

    const view = player.query();

    expect(String(view.table)).toBe('R0 G1 B0 W0 Y0');
    expect(view.partnerHand.map((held) => held.card).join(' ')).toBe('Y2 W3 B4 R5 R1');
  });

  it('makes no move by looking', () => {
    create(board, seats[0]).query();
    expect(board.turn).toBe(0);
  });
}
