import { AnnouncedPlayer } from '../../src/tools/players/announced-player';
import { HumanPlayer } from '../../src/tools/players/human-player';
import { CautiousPlayer } from '../../src/tools/players/cautious-player';
import { RecklessPlayer } from '../../src/tools/players/reckless-player';
import { ThoroughPlayer } from '../../src/tools/players/thorough-player';
import { dealBoard } from './game';

const silent = () => undefined;
const terminal = { print: silent, ask: async () => undefined };

const FACTORIES = [
  (board, seat) => new HumanPlayer('player', board, seat, terminal),
  (board, seat) => new RecklessPlayer('player', board, seat),
  (board, seat) => new CautiousPlayer('player', board, seat),
  (board, seat) => new ThoroughPlayer('player', board, seat),
  (board, seat) =>
    new AnnouncedPlayer(new CautiousPlayer('player', board, seat), board, seat, silent),
];

const { board, seats } = dealBoard();
/** The players that the tools add. The solution's own are in solution/players.spec.ts. */
export const PLAYERS = FACTORIES.map((create) => ({
  create,
  name: create(board, seats[0]).constructor.name,
}));
