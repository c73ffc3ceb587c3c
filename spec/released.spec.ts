// Programs written against the first release. They must go on compiling and running unchanged.
import {
  type Board,
  Card,
  Command,
  GameController,
  type Outcome,
  parseCommand,
  parseDeck,
  ScriptedPlayer,
  type Seat,
  shuffledDecks,
  TellColor,
} from 'hanabi-oop';
import { DECK } from './support/game';

const scripted = (board, seat) => new ScriptedPlayer('scripted', board, seat);
const newGame = (first = scripted) => new GameController(parseDeck(DECK), first, scripted);

it('a command may return an object literal as its outcome', () => {
  class QuietDrop extends Command {
    override execute(board: Board, seat: Seat): Outcome {
      board.drop(seat, 0);
      return { isRisky: false, mistake: undefined, toString: () => 'Done.' };
    }
    override toString() {
      return 'Drop card 0';
    }
  }
  expect(String(newGame().takeTurn(new QuietDrop()))).toBe('Done.');
});

it('the same move in the same game has an equal outcome', () => {
  const play = () => newGame().takeTurn(parseCommand('Play card 0'));
  expect(play()).toStrictEqual(play());
});

it('the current player does not change in the middle of a move', () => {
  let current;
  class Watcher extends ScriptedPlayer {
    override move(cmd) {
      const outcome = super.move(cmd);
      current = game.currentPlayer;
      return outcome;
    }
  }
  const game = newGame((board, seat) => new Watcher('watcher', board, seat));
  game.takeTurn(parseCommand('Drop card 0'));
  expect(current).toBeInstanceOf(Watcher);
});

it('a strategy may try moves on the table and the knowledge of its view', () => {
  const { table, ownHand } = newGame().currentPlayer.query();
  table.put(Card.ALL[2]);
  ownHand[0].knowledge.learn(new TellColor('Red', [0]), true);
  expect(`${table}, ${table.size}, ${ownHand[0].knowledge}`).toBe('R3 G0 B0 W0 Y0, 1, R?');
});

it('a parsed hint is of the exported class', () => {
  expect(parseCommand('Tell color Red for cards 0').constructor).toBe(TellColor);
});

it('shuffled decks are a generator, and a loop goes on from the last next()', () => {
  const decks: Generator<Card[]> = shuffledDecks(3, 1);
  expect([decks.next().value, ...decks]).toEqual([...shuffledDecks(3, 1)]);
});
