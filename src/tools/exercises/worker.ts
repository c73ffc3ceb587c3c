// Judges attempts in a thread of its own, so that an endless loop in one can be stopped.
import { parentPort } from 'node:worker_threads';
import ts from 'typescript';
import { causeOf } from '../support/cause';
import { packaged } from '../support/package';
import { lineOf } from '../classes/syntax';
import { Attempt, Mistake } from './attempt';
import { CHECKS } from './checks';
import { Compiler } from './compiler';
import type { Assessment, Request } from './examiner';
import { mistakeFor } from './type-errors';

const compiler = new Compiler();

async function assess({ exercise, source }: Request): Promise<Assessment> {
  const compiled = compiler.compile(packaged(exercise.starter), source);
  const attempt = new Attempt(compiled);
  const passed: string[] = [];
  const failure = (check: string, { hint, line, symptom }: Mistake): Assessment => ({
    passed,
    notes: attempt.notes,
    mistake: { check, hint, line, symptom },
  });

  const [error] = compiled.errors;
  if (error) return failure('it compiles', mistakeFor(error, compiled));
  passed.push('it compiles');
  for (const [name, check] of Object.entries(CHECKS[Number(exercise.number)] ?? {})) {
    try {
      await check(attempt);
    } catch (thrown) {
      return failure(name, mistakeBehind(thrown, attempt));
    }
    passed.push(name);
  }
  return { passed, notes: attempt.notes };
}

function mistakeBehind(error: unknown, attempt: Attempt): Mistake {
  if (error instanceof Mistake) return error;
  const [symptom = ''] = causeOf(error).split('\n');
  const call = symptom.includes('Maximum call stack') ? callOfItself(attempt.tree) : undefined;
  if (!call)
    return new Mistake('Your code threw this error when it ran.', attempt.lineIn(error), symptom);
  const method = call.name.text;
  const hint = `\`this.${method}\` calls this same method again, without end.\nTo run the method of the superclass, write \`super.${method}\`. To run that of another object, name the object.`;
  return new Mistake(hint, lineOf(call), symptom);
}

/** `this.move` inside the method `move`. */
function callOfItself(node: ts.Node): ts.PropertyAccessExpression | undefined {
  if (ts.isPropertyAccessExpression(node) && node.expression.kind === ts.SyntaxKind.ThisKeyword) {
    if (ts.findAncestor(node, ts.isMethodDeclaration)?.name.getText() === node.name.text)
      return node;
  }
  return ts.forEachChild(node, callOfItself);
}

parentPort?.on('message', (request: Request) => {
  void assess(request).then((assessment) => parentPort?.postMessage(assessment));
});
