// The faults that students' players are known to have. Each is seen in the class or in its answer.
import { Board, Seat } from '../../solution/board';
import { Card } from '../../solution/card';
import { POSITIONS } from '../../solution/hand';
import { Command } from '../../solution/commands';
import type { Player } from '../../solution/players';
import type { Member } from '../classes/compiler/class-model';
import type { Place } from '../classes/compiler/syntax';
import type { Call } from '../classes/recorder/probe';
import { chainOf, classOf } from '../classes/recorder/running-class';
import { checkCommand } from '../replay/api-guards';
import { causeOf } from '../support/cause';
import { fieldOf } from '../support/fields';

export type PlayerClass = new (name: string, board: Board, seat: Seat) => Player;

/** All that is known when a student's player has failed. */
export interface Accident {
  readonly playerClass: PlayerClass;
  readonly path: string;
  readonly error: unknown;
  /** The student's own line that the error passed through, if it passed through one. */
  readonly thrownAt?: Place;
  /** The innermost body of the student's that the error came out of. */
  readonly thrower?: Call;
  /** The body that first gave the latest command or outcome. */
  readonly answer?: Call;
}

export type Blame = Place & { readonly cause: string };

export function blameFor(accident: Accident): Blame {
  return (
    wipedField(accident) ??
    lostArgument(accident) ??
    missingMethod(accident) ??
    badMove(accident) ??
    plainError(accident)
  );
}

export function wipedField({ playerClass }: Accident): Blame | undefined {
  const lost = missingIn(playerClass, ['board', 'seat']);
  const field = ownMembersOf(playerClass).find(({ name }) => name === lost);
  const cause = `the field ${lost} is declared again, which wipes the inherited one; delete this line`;
  return field && { ...field, cause };
}

export function lostArgument({ playerClass }: Accident): Blame | undefined {
  const lost = missingIn(playerClass, ['board', 'seat']);
  const constructor = ownMembersOf(playerClass).find(({ form }) => form === 'constructor');
  const cause = `this constructor must take name, board and seat, and pass them to super(...); the ${lost} is missing`;
  return lost && constructor ? { ...constructor, cause } : undefined;
}

export function missingMethod({ playerClass, error }: Accident): Blame | undefined {
  const method = missingIn(
    playerClass,
    ['move', 'decide'].filter((name) => causeOf(error).includes(name)),
  );
  const kind = classOf(playerClass);
  const cause = `${kind?.name} has no method ${method}, which is abstract in its superclass; check its spelling`;
  return method && kind ? { ...kind, cause } : undefined;
}

/** A move such as `new DropCard(7)` fails only later, in code that is not at fault. */
export function badMove({ answer, error }: Accident): Blame | undefined {
  return answer && isBadCommand(answer.value) ? inBody(answer, error) : undefined;
}

function plainError({ playerClass, path, error, thrownAt, thrower, answer }: Accident): Blame {
  const call = thrower ?? (thrownAt ? undefined : answer);
  if (call) return { ...inBody(call, error), ...thrownAt };
  return {
    ...(thrownAt ?? classOf(playerClass) ?? { file: path, line: 1 }),
    cause: causeOf(error),
  };
}

function inBody({ owner, member }: Call, error: unknown): Blame {
  const [message, body] = [causeOf(error), `${owner.name}.${member.name}`];
  const cause = message.includes(body) ? message : message.replace(/$/m, ` (in ${body})`);
  return { file: owner.file, line: member.line, cause };
}

/** The first of these members that a new object of the class does not have. */
function missingIn(playerClass: PlayerClass, names: readonly string[]): string | undefined {
  try {
    const seat = new Seat('first');
    const sample = new playerClass('sample', new Board(Card.ALL, seat, new Seat('second')), seat);
    return names.find((name) => fieldOf(sample, name) === undefined);
  } catch {
    return undefined;
  }
}

function ownMembersOf(playerClass: PlayerClass): (Member & Place)[] {
  return chainOf(classOf(playerClass))
    .filter(({ isOwn }) => isOwn)
    .flatMap(({ file, members }) => members.map((member) => ({ ...member, file })));
}

export function isBadCommand(value: unknown): boolean {
  if (!(value instanceof Command)) return false;
  try {
    checkCommand(value);
    return 'position' in value && !POSITIONS.some((position) => position === value.position);
  } catch {
    return true;
  }
}
