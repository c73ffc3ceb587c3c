import { withLog } from 'attempt/5-wrap-player';
import {
  CautiousPlayer,
  DropCard,
  GameController,
  parseDeck,
  type Player,
  type PlayerFactory,
  ScriptedPlayer,
} from 'hanabi-oop';
import { itBehavesLikeAPlayer } from '../../../spec/support/contract';

const cautious: PlayerFactory<Player> = (board, seat) =>
  new CautiousPlayer('cautious', board, seat);

function seatTwo<P extends Player>(create: PlayerFactory<P>) {
  return new GameController(parseDeck('R1 R2 R3 R4 R5 G1 G2 G3 G4 G5 B1 B2 B3 B4'), create, create);
}

afterEach(() => jest.restoreAllMocks());

describe('a LoggingPlayer', () => {
  it('is no longer a ScriptedPlayer', () => {
    expect(seatTwo(withLog(cautious)).currentPlayer).not.toBeInstanceOf(ScriptedPlayer);
  });

  it("logs its own moves under the wrapped player's name", () => {
    const game = seatTwo(withLog(cautious));
    for (const position of [0, 1, 2]) game.takeTurn(new DropCard(position));
    expect(game.nextPlayer.log).toEqual(['cautious: Drop card 0', 'cautious: Drop card 2']);
  });

  it('leaves move() to the wrapped player, even through a second wrapper', () => {
    const move = jest.spyOn(CautiousPlayer.prototype, 'move');
    seatTwo(withLog(withLog(cautious))).takeTurn(new DropCard(0));
    expect(move).toHaveBeenCalledTimes(1);
  });

  it('leaves query() to the wrapped player', () => {
    const query = jest.spyOn(CautiousPlayer.prototype, 'query');
    seatTwo(withLog(cautious)).currentPlayer.query();
    expect(query).toHaveBeenCalledTimes(1);
  });

  itBehavesLikeAPlayer(withLog(cautious));
});
