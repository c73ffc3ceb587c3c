import { Board } from '../../src/solution/board/board';
import type { PlayerFactory } from '../../src/solution/game-controller';
import type { Player } from '../../src/solution/players/player';
import { parseCommand, parseDeck } from '../../src/tools/input/parse';

const DECK = parseDeck('G1 Y2 W3 B4 R5 B1 B1 Y3 G2 W1 R1 R2');

/** What every concrete Player promises, so that any of them can stand in for any other. */
export function itBehavesLikeAPlayer(create: PlayerFactory<Player>) {
  it.each([
    ['a play', 'Play card 0'],
    ['a play that fails', 'Play card 1'],
    ['a drop', 'Drop card 4'],
    ['a hint', 'Tell rank 1 for cards 0 1 4'],
    ['a wrong hint', 'Tell color Red for cards 0'],
  ])('carries out %s once, from its own seat, and returns the outcome', (_, line) => {
    const { board, seats } = Board.deal(DECK);
    const cmd = parseCommand(line);
    const execute = jest.spyOn(cmd, 'execute');

    const outcome = create(board, seats[0]).move(cmd);

    expect(board.turn).toBe(1);
    expect(execute).toHaveBeenCalledTimes(1);
    expect(execute.mock.calls[0]?.[1]).toBe(seats[0]);
    expect(outcome).toBe(execute.mock.results[0]?.value);
  });

  it('sees the shared board from its own seat, and looking is not a move', () => {
    const { board, seats } = Board.deal(DECK);
    const player = create(board, seats[1]);
    board.play(seats[0], 0);

    const { table, partnerHand } = player.query();

    expect(String(table)).toBe('R0 G1 B0 W0 Y0');
    expect(partnerHand.map(({ card }) => card).join(' ')).toBe('Y2 W3 B4 R5 R1');
    expect(board.turn).toBe(1);
  });
}
