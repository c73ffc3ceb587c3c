import { declarerAbove, methodIn } from './catalog';
import type { RecordedTurn } from './recorded-game';
import type { Call } from './recorder';

const NOTE_COLUMN = 34;

/** The calls of a tree in the order in which they began, each with its depth. */
export function flatten(calls: readonly Call[], depth = 0): { call: Call; depth: number }[] {
  return calls.flatMap((call) => [{ call, depth }, ...flatten(call.calls, depth + 1)]);
}

/** Whose method ran, and why that one. */
export function relationOf({ objectClass, owner, method, isThroughSuper }: Call): string {
  if (isThroughSuper) return `${owner.name}.${method}, reached through super`;
  if (owner !== objectClass) return `inherited from ${owner.name}`;
  const above = declarerAbove(owner, method);
  if (!above) return 'its own method';
  const verb = methodIn(above, method)?.isAbstract ? 'implements abstract' : 'overrides';
  return `${verb} ${above.name}.${method}`;
}

export function describeTurn({ turn, cmd, calls }: RecordedTurn): string {
  const lines = flatten(calls).map(({ call, depth }) => {
    const times = call.times > 1 ? ` x${call.times}` : '';
    const name = `${'  '.repeat(depth + 1)}${call.objectClass.name}.${call.method}${times}`;
    return `${name.padEnd(NOTE_COLUMN)}  ${[call.who, relationOf(call)].filter(Boolean).join('; ')}`;
  });
  return [`Turn ${turn}: ${cmd}`, ...lines].join('\n');
}
