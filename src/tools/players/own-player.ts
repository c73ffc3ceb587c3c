import { Command } from '../../solution/commands';
import { Player } from '../../solution/players';
import { describeError } from '../classes/recorder/error-places';
import { type Loading, OwnCode } from '../classes/recorder/own-code';
import { type Call, callsBehind, listen } from '../classes/recorder/probe';
import { classOf } from '../classes/recorder/running-class';
import { fieldOf } from '../support/fields';
import { blameFor, type PlayerClass } from './faults';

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
    this.#code = new OwnCode({ guardsLoops, records: 'calls' });
    listen({ leave: (call) => this.#note(call) });
    let exported: unknown;
    try {
      exported = this.#code.load(path);
    } catch (error) {
      throw new Error(describeError(error, this.#code.placesOf(error)), { cause: error });
    }
    this.playerClass = playerClassIn(exported, path);
  }

  get name(): string {
    return classOf(this.playerClass)?.name ?? this.playerClass.name;
  }

  /** The same error, with the line and the body that are at fault. `when` may name the turn. */
  blame(error: unknown, when = ''): Error {
    const { file, line, cause } = blameFor({
      playerClass: this.playerClass,
      path: this.path,
      error,
      thrownAt: this.#code.placesOf(error)[0],
      thrower: callsBehind(error).find(({ owner }) => owner.isOwn),
      answer: this.#origin,
    });
    return new Error(`${file}:${line}: ${when}${cause}`, { cause: error });
  }

  #note(call: Call): void {
    const isAnswer = ['move', 'decide'].includes(call.member.name) || call.value instanceof Command;
    if (!isAnswer || !call.owner.isOwn || call.thrown) return;
    let inner = this.#origin;
    while (inner && inner !== call) inner = inner.caller;
    // A body that only passes on the answer of one that it called is innocent.
    if (!inner || this.#origin?.value !== call.value) this.#origin = call;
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
