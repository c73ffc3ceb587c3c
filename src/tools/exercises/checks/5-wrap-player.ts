import type { Board, Seat } from '../../../solution/board';
import { DropCard } from '../../../solution/commands';
import { GameController } from '../../replay/game-controller';
import { Player } from '../../../solution/players';
import { CautiousPlayer } from '../../players/cautious-player';
import { fieldOf } from '../../support/fields';
import { type Attempt, call, type Checks } from '../attempt';
import { DECK } from './game';
import { extendsDirectly, forbidAskingForClass, spying } from './shared';

const CLASS = 'LoggingPlayer';

export const wrapPlayer: Checks = {
  'LoggingPlayer extends Player itself'(attempt: Attempt) {
    const hint =
      'A wrapper may hold any kind of player, so it is not one of those kinds. Write `extends Player`.';
    attempt.demand(extendsDirectly(attempt, CLASS, Player), attempt.exported(CLASS), hint);
  },

  'it never asks what kind of player it holds'(attempt: Attempt) {
    forbidAskingForClass(attempt, 'Every Player has `move` and `query`. Just call them.');
  },

  'it forwards move to the wrapped player'(attempt: Attempt) {
    checkForwards(attempt, 'move', new DropCard(0));
  },

  'it forwards query to the wrapped player'(attempt: Attempt) {
    checkForwards(attempt, 'query');
  },

  "it has the wrapped player's name"(attempt: Attempt) {
    const { name } = wrapTwo(attempt).game.currentPlayer;
    const hint = "Pass the wrapped player's `name` to `super(...)`.";
    attempt.demand(name === 'cautious', attempt.exported(CLASS), hint);
  },

  'it logs its own moves'(attempt: Attempt) {
    const { game } = wrapTwo(attempt);
    for (const position of [0, 1, 2]) game.takeTurn(new DropCard(position));
    const log = JSON.stringify(fieldOf(game.nextPlayer, 'log'));
    const expected = JSON.stringify(['cautious: Drop card 0', 'cautious: Drop card 2']);
    const hint = `The log should be ${expected}, not ${log}.`;
    attempt.demand(log === expected, attempt.placeOf(CLASS, 'move'), hint);
  },
};

/** A game between two wrapped players, and the first of the players inside. */
function wrapTwo(attempt: Attempt): { game: GameController; inner: Player } {
  const hint = 'Call `create(board, seat)` once, and wrap the player that it gives.';
  const inners: Player[] = [];
  const wrap = attempt.value('withLog')((board: Board, seat: Seat) => {
    inners.push(new CautiousPlayer('cautious', board, seat));
    return inners.at(-1);
  });
  function create(board: Board, seat: Seat): Player {
    const wrapper = call(wrap, 'call', undefined, board, seat);
    return wrapper instanceof Player ? wrapper : attempt.fail(attempt.exported('withLog'), hint);
  }
  const game = new GameController(DECK, create, create);
  const [inner] = inners;
  attempt.demand(inner && inners.length === 2, attempt.exported('withLog'), hint);
  return { game, inner };
}

function checkForwards(attempt: Attempt, name: string, ...args: unknown[]): void {
  const { game, inner } = wrapTwo(attempt);
  const answers: unknown[] = [];
  function spy(proceed: () => unknown): unknown {
    if (answers.length > 0) {
      attempt.failHere(
        `This calls \`${name}\` on the wrapped player a second time. Call it once, and keep the result.`,
      );
    }
    answers.push(proceed());
    return answers[0];
  }
  const returned = spying(inner, name, spy, () => call(game.currentPlayer, name, ...args));
  const place = attempt.placeOf(CLASS, name);
  const hint = `The wrapped player's \`${name}\` is never called, so whatever it adds is lost.\nOverride \`${name}\`, and call it on the wrapped player.`;
  attempt.demand(answers.length > 0, place, hint);
  attempt.demand(
    returned === answers[0],
    place,
    `Return what the wrapped player's \`${name}\` returned.`,
  );
}
