import type { Board, Seat } from '../../solution/board/board';
import { Player } from '../../solution/players/player';
import { causeOf } from '../support/cause';
import { fieldOf } from '../support/fields';
import { OwnCode } from '../classes/own-code';

export type PlayerClass = new (name: string, board: Board, seat: Seat) => Player;

/** The subclass of Player that a student's file exports. */
export class OwnPlayer {
  readonly code = new OwnCode();
  readonly playerClass: PlayerClass;

  constructor(readonly path: string) {
    let exported: unknown;
    try {
      exported = this.code.load(path);
    } catch (error) {
      throw this.code.placeOf(error) ? this.blame(error) : error;
    }
    this.playerClass = playerClassIn(exported, path);
  }

  /** The same error, led by the student's line. A bad move is laid to the method that made it. */
  blame(error: unknown): Error {
    const method = this.code.files[0]?.placeOfText(/^[\s\w]*\b(decide|move)\s*[(=]/);
    const place = this.code.placeOf(error) ?? method;
    const where = place ? `${place.path}:${place.line}` : this.path;
    const cause = causeOf(error).replace(/\nRequire stack:.*/s, '');
    return new Error(`${where}: ${cause}`, { cause: error });
  }
}

function playerClassIn(exported: unknown, path: string): PlayerClass {
  const named: unknown[] = typeof exported === 'object' && exported ? Object.values(exported) : [];
  const [main] = [exported, fieldOf(exported, 'default')].filter(isPlayerClass);
  const all = [...new Set(named.filter(isPlayerClass))];
  const leaves = all.filter((kind) => !all.some((other) => other.prototype instanceof kind));
  const [chosen, another] = main ? [main] : leaves;
  if (!chosen)
    throw new Error(`${path} exports no subclass of Player; write "export" before "class"`);
  if (another) {
    const names = leaves.map(({ name }) => name).join(', ');
    throw new Error(`${path} exports several players (${names}); mark one with "export default"`);
  }
  return chosen;
}

function isPlayerClass(value: unknown): value is PlayerClass {
  return typeof value === 'function' && value.prototype instanceof Player;
}
