// What several of the exercises on Hanabi check.
import type { GameController } from '../../replay/game-controller';
import { Player, ScriptedPlayer } from '../../../solution/players';
import { parseCommand, parseDeck } from '../../replay/parse';
import { PLAIN_RULES } from '../../replay/ruleset';
import type { Attempt } from '../attempt';
import { type Spy, spying } from './shared';

export const DECK = parseDeck('R1 G1 B5 B5 B5 Y1 W1 B5 B5 B5 R5 R5 R5 R5');

/** A game between two players of the student's class. */
export function gameOf(attempt: Attempt, className: string): GameController {
  return PLAIN_RULES.deal(DECK, (name, board, seat) => {
    const player = attempt.make(className, name, board, seat);
    if (player instanceof Player) return player;
    attempt.fail(attempt.exported(className), 'Keep `extends ScriptedPlayer`.');
  });
}

/** What every subclass of ScriptedPlayer promises: it hands the command to `super.move`, once. */
export function checkMoveThroughSuper(attempt: Attempt, className: string, line: string): void {
  const player = gameOf(attempt, className).currentPlayer;
  const cmd = parseCommand(line);
  const outcomes: unknown[] = [];
  let isInsideSuper = false;

  const superMove: Spy = (proceed, given) => {
    if (outcomes.length > 0) {
      attempt.failHere(
        'This makes a second move. Call `super.move(cmd)` once, and keep its outcome in a constant.',
      );
    }
    if (given !== cmd) {
      attempt.failHere(
        `The player was told "${cmd}", but this carries out "${String(given)}".\nCode that uses a Player relies on it to carry out the command that it is given.`,
      );
    }
    isInsideSuper = true;
    outcomes.push(proceed());
    isInsideSuper = false;
    return outcomes[0];
  };
  const execute: Spy = (proceed) => {
    if (isInsideSuper) return proceed();
    attempt.failHere(
      'This is a copy of what ScriptedPlayer.move does. Call `super.move(cmd)` in its place.',
    );
  };
  const returned = spying(ScriptedPlayer.prototype, 'move', superMove, () =>
    spying(cmd, 'execute', execute, () => player.move(cmd)),
  );

  const place = attempt.placeOf(className, 'move');
  attempt.demand(
    outcomes.length > 0,
    place,
    `For "${cmd}", this method makes no move. Call \`super.move(cmd)\` on every path.`,
  );
  attempt.demand(
    returned === outcomes[0],
    place,
    'Return the very outcome that `super.move(cmd)` gave you.',
  );
}
