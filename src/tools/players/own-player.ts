import { Board, type Seat } from '../../solution/board/board';
import { Card } from '../../solution/board/card';
import { POSITIONS } from '../../solution/board/hand';
import { Command } from '../../solution/commands/command';
import { Player } from '../../solution/players/player';
import { OwnCode } from '../classes/own-code';
import type { Loading, Place } from '../classes/own-file';
import { type Call, callsBehind, chainOf, classOf } from '../classes/probe';
import { checkCommand } from '../replay/checks';
import { causeOf } from '../support/cause';
import { fieldOf } from '../support/fields';

export type PlayerClass = new (name: string, board: Board, seat: Seat) => Player;

/** The subclass of Player that a student's file exports. */
export class OwnPlayer {
  readonly playerClass: PlayerClass;
  readonly #code: OwnCode;
  /** The body that first gave the latest command or outcome. */
  #origin: Call | undefined;

  constructor(
    readonly path: string,
    { guardsLoops }: Loading,
  ) {
    this.#code = new OwnCode({ guardsLoops, listener: { leave: (call) => this.#note(call) } });
    let exported: unknown;
    try {
      exported = this.#code.load(path);
    } catch (error) {
      throw new Error(this.#code.describe(error), { cause: error });
    }
    this.playerClass = playerClassIn(exported, path);
  }

  get name(): string {
    return classOf(this.playerClass)?.name ?? this.playerClass.name;
  }

  /** The same error, with the line and the body that are at fault. `when` may name the turn. */
  blame(error: unknown, when = ''): Error {
    const cause = causeOf(error);
    const thrower = callsBehind(error).find(({ owner }) => owner.isOwn);
    const isBadMove = /no position|Expected a/.test(cause) && isBadCommand(this.#origin?.value);
    const call = (isBadMove ? undefined : thrower) ?? this.#origin;
    const flaw = this.#flawBehind(cause);
    if (flaw) return errorAt(flaw, when + flaw.cause, error);

    const thrownAt = isBadMove ? undefined : this.#code.placeOf(error);
    const bodyAt = call && { file: call.owner.file, line: call.member.line };
    const place = thrownAt ?? bodyAt ?? classOf(this.playerClass) ?? { file: this.path, line: 1 };
    const body = call && (thrower ?? !thrownAt) ? `${call.owner.name}.${call.member.name}` : '';
    return errorAt(
      place,
      when + (cause.includes(body) ? cause : cause.replace(/$/m, ` (in ${body})`)),
      error,
    );
  }

  #note(call: Call): void {
    const isAnswer = ['move', 'decide'].includes(call.member.name) || call.value instanceof Command;
    if (!isAnswer || call.hasFailed) return;
    let inner = this.#origin;
    while (inner && inner !== call) inner = inner.caller;
    // A body that only passes on the answer of one that it called is innocent.
    if (!inner || this.#origin?.value !== call.value) this.#origin = call;
  }

  /** A fault in the class itself, which shows only later and in another place. */
  #flawBehind(cause: string): (Place & { cause: string }) | undefined {
    const own = chainOf(classOf(this.playerClass)).filter(({ isOwn }) => isOwn);
    const [, method] = /\.(move|decide) is not a function/.exec(cause) ?? [];
    if (own[0] && method && this.#sampleLacks(method)) {
      return {
        ...own[0],
        cause: `${this.name} has no method ${method}, which is abstract in its superclass; check its spelling`,
      };
    }
    const lost =
      /of undefined|that seat/i.test(cause) &&
      ['board', 'seat'].find((field) => this.#sampleLacks(field));
    const members = own.flatMap(({ file, members }) =>
      members.map((member) => ({ ...member, file })),
    );
    const field = members.find(({ name }) => name === lost);
    const constructor = members.find(({ form }) => form === 'constructor');
    if (field)
      return {
        ...field,
        cause: `the field ${field.name} is declared again, which wipes the inherited one; delete this line`,
      };
    return lost && constructor
      ? {
          ...constructor,
          cause: `this constructor must take name, board and seat, and pass them to super(...); the ${lost} is missing`,
        }
      : undefined;
  }

  #sampleLacks(member: string): boolean {
    try {
      const { board, seats } = Board.deal(Card.ALL);
      return fieldOf(new this.playerClass('sample', board, seats[0]), member) === undefined;
    } catch {
      return false;
    }
  }
}

function errorAt({ file, line }: Place, message: string, cause: unknown): Error {
  return new Error(`${file}:${line}: ${message}`, { cause });
}

function isBadCommand(value: unknown): boolean {
  if (!(value instanceof Command)) return false;
  try {
    checkCommand(value);
    return 'position' in value && !POSITIONS.some((position) => position === value.position);
  } catch {
    return true;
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
