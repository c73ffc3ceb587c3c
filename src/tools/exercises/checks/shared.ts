// What several exercises check.
import ts from 'typescript';
import { findAll } from '../../classes/compiler/syntax';
import { type Attempt, call } from '../attempt';

export function forbidAskingForClass(attempt: Attempt, advice: string): void {
  const [question] = findAll(
    attempt.tree,
    (node) =>
      node.kind === ts.SyntaxKind.InstanceOfKeyword ||
      (ts.isPropertyAccessExpression(node) && node.name.text === 'constructor'),
  );
  attempt.forbid(
    question,
    `This asks an object for its class, which is a switch in other words.\n${advice}`,
  );
}

/** Whether a class names this superclass itself, and not one that lies between them. */
export function extendsDirectly(attempt: Attempt, className: string, superclass: unknown): boolean {
  return Reflect.getPrototypeOf(attempt.value(className)) === superclass;
}

export type Spy = (proceed: () => unknown, argument: unknown) => unknown;

/** Runs `work` with a method replaced by a spy, which is handed the real call. */
export function spying<T>(holder: object, name: string, spy: Spy, work: () => T): T {
  const real: unknown = Reflect.get(holder, name);
  Reflect.set(holder, name, function (this: unknown, ...args: unknown[]) {
    return spy(() => call(real, 'apply', this, args), args[0]);
  });
  try {
    return work();
  } finally {
    Reflect.set(holder, name, real);
  }
}
