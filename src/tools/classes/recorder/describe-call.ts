import type { Member } from '../compiler/class-model';
import type { CallLine } from './call-line';
import type { TreeLine } from './call-tree';
import { chainOf, type RunningClass } from './running-class';

const [NOTE_COLUMN, WIDTH] = [44, 100];

export function describeCall(line: TreeLine): string {
  const { depth, thrown, result, times, args, group } = line;
  const indent = '  '.repeat(depth + 1);
  if (line.isLateEnding)
    return `${indent}(${nameOf(line)} ${thrown ? `throws ${thrown}` : `returns ${result}`})`;
  const note = [line.who, relationOf(line)].filter(Boolean).join('; ');
  const ending = (result ? ` -> ${result}` : '') + (times > 1 ? ` x${times}` : '');
  const withArguments = (count: number): string => {
    const some = [...args.slice(0, count), ...(count < args.length ? ['…'] : [])];
    return indent + nameOf(line) + argumentsOf(line.member, some) + ending;
  };
  // The last arguments give way, to keep the line short. A lone one stays.
  let count = args.length;
  while (args.length > 1 && count > 0 && withArguments(count).length + 2 + note.length > WIDTH)
    count--;
  const heading =
    group?.first === line
      ? `${indent}(the next ${group.size} calls, ${group.times} times in turn)\n`
      : '';
  return `${heading}${withArguments(count).padEnd(Math.min(NOTE_COLUMN, WIDTH - 2 - note.length))}  ${note}`;
}

/** `(1, 2)` or, for a setter, ` = 1`. */
export function argumentsOf({ form }: Member, args: readonly string[]): string {
  if (form !== 'accessor') return `(${args.join(', ')})`;
  return args.length > 0 ? ` = ${args[0]}` : '';
}

/** The object's class and the method or, after `super`, the class whose body runs. */
export function nameOf({ objectClass, owner, member, superFrom, isBorrowed }: CallLine): string {
  if (superFrom ?? isBorrowed) return `${owner.name}.${member.name}`;
  return member.form === 'constructor'
    ? `new ${objectClass.name}`
    : `${objectClass.name}.${member.name}`;
}

/** Whose body ran, why that one, and whether it threw. */
export function relationOf(line: CallLine): string {
  return line.thrown ? `${originOf(line)}; throws ${line.thrown}` : originOf(line);
}

function originOf(line: CallLine): string {
  const { objectClass, owner, member, superFrom } = line;
  if (superFrom) return 'reached through super';
  if (member.form === 'constructor')
    return owner === objectClass ? 'its own constructor' : `the constructor of ${owner.name}`;
  if (member.name.startsWith('#')) return `a private method of ${owner.name}`;
  if (member.isStatic) return `a static method of ${owner.name}`;
  if (line.who === 'a Proxy') return `the method of ${owner.name}`;
  if (line.isBorrowed) {
    return `borrowed: its \`this\` is ${objectClass === owner ? `no ${owner.name}` : `of the class ${objectClass.name}`}`;
  }
  if (owner !== objectClass) return trapOf(line) ?? `inherited from ${owner.name}`;
  const above = chainOf(owner.superclass).find((kind) => namesakeIn(kind, member));
  if (!above) return member.form === 'accessor' ? 'its own getter or setter' : 'its own method';
  return `${namesakeIn(above, member)?.isAbstract ? 'implements abstract' : 'overrides'} ${above.name}.${member.name}`;
}

/** Why the body of a superclass ran, although a subclass has one of its own. */
export function trapOf({ objectClass, owner, member, superFrom }: CallLine): string | undefined {
  const chain = chainOf(objectClass);
  const passedOver = chain
    .slice(0, Math.max(chain.indexOf(owner), 0))
    .find((kind) => namesakeIn(kind, member));
  if (!passedOver || superFrom || member.form === 'constructor' || member.name.startsWith('#'))
    return undefined;
  return member.form === 'arrow'
    ? `a field of ${owner.name}, which hides ${passedOver.name}.${member.name}, so that never runs`
    : `the body of ${owner.name}, called by its name`;
}

function namesakeIn(kind: RunningClass, { name, isStatic }: Member): Member | undefined {
  return kind.members.find(
    (other) =>
      other.name === name &&
      other.isStatic === isStatic &&
      (other.form !== 'field' || other.isAbstract),
  );
}
