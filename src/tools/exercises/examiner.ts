import { resolve } from 'node:path';
import ts from 'typescript';
import { compile } from '../classes/compiler/compiler';
import { quietHabitIn } from '../classes/compiler/python-habits';
import { findAll, isOnThis, lineOf } from '../classes/compiler/syntax';
import { type Explanation, firstErrorIn } from '../classes/compiler/type-errors';
import { EndlessLoop } from '../classes/recorder/loop-guard';
import { causeOf } from '../support/cause';
import { fieldOf } from '../support/fields';
import { packaged } from '../support/package';
import { Attempt, Shortfall } from './attempt';
import { CHECKS } from './checks/index';
import type { Exercise } from './course';

// The kit's settings. All of Node's types would take a second to read, and only `console` is needed.
const OPTIONS = {
  strict: true,
  noImplicitOverride: true,
  types: [],
  moduleDetection: ts.ModuleDetectionKind.Force,
};
const GLOBALS = 'declare const console: Record<"log" | "error", (...values: unknown[]) => void>;';

export interface Request {
  readonly exercise: Exercise;
  readonly source: string;
}

export interface Assessment {
  /** The names of the checks that passed. They stop at the first mistake. */
  readonly passed: readonly string[];
  readonly notes: readonly string[];
  readonly mistake?: Partial<Explanation> & { readonly check: string };
}

export async function assess({ exercise, source }: Request): Promise<Assessment> {
  const file = resolve(packaged(exercise.starter));
  const texts = new Map([
    [file, source],
    [resolve(packaged('globals.d.ts')), GLOBALS],
  ]);
  const program = compile({ files: [...texts.keys()], options: OPTIONS, texts });
  const attempt = new Attempt(program, file);
  const error = firstErrorIn(program, [attempt.tree]);
  if (error)
    return {
      passed: [],
      notes: [],
      mistake: { check: 'it compiles', ...withExerciseHint(error) },
    };

  const passed = ['it compiles'];
  for (const [name, check] of Object.entries(CHECKS[Number(exercise.number)] ?? {})) {
    try {
      await check(attempt);
    } catch (thrown) {
      return {
        passed,
        notes: attempt.notes,
        mistake: { check: name, ...explainFailure(thrown, attempt) },
      };
    }
    passed.push(name);
  }
  return { passed, notes: attempt.notes };
}

function withExerciseHint({ line, symptom, hint }: Explanation): Explanation {
  const isPeeking = symptom.includes("'card' does not exist on type 'HiddenCard'");
  const advice =
    'An entry of `ownHand` has no `card`, since you may not see your own. Use its `knowledge`.';
  return { line, symptom, hint: isPeeking ? advice : hint };
}

function explainFailure(error: unknown, attempt: Attempt): Partial<Explanation> {
  const loop = [error, fieldOf(error, 'cause')].find((one) => one instanceof EndlessLoop);
  if (loop) {
    const hint =
      'This loop never ends. Something in its body must change what its condition looks at.';
    return { line: loop.place.line, symptom: loop.message.replace('the', 'The'), hint };
  }
  const habit = quietHabitIn(attempt.tree, attempt.checker);
  if (habit) return { line: lineOf(habit.node), hint: habit.hint };
  if (error instanceof Shortfall) return { line: error.line, hint: error.hint };

  const [symptom = ''] = causeOf(error).split('\n');
  const call = symptom.includes('Maximum call stack') ? callOfItself(attempt.tree) : undefined;
  if (!call)
    return {
      line: attempt.lineIn(error),
      symptom,
      hint: 'Your code threw this error when it ran.',
    };
  const method = call.name.text;
  const hint = `\`this.${method}\` calls this same method again, without end.\nTo run the method of the superclass, write \`super.${method}\`. To run that of another object, name the object.`;
  return { line: lineOf(call), symptom, hint };
}

/** `this.move` inside the method `move`. */
function callOfItself(tree: ts.Node): ts.PropertyAccessExpression | undefined {
  return findAll(tree, isOnThis).find(
    (node) => ts.findAncestor(node, ts.isMethodDeclaration)?.name.getText() === node.name.text,
  );
}
