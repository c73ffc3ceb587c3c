import ts from 'typescript';
import { quietHabitIn } from '../classes/compiler/python-habits';
import { findAll, lineOf } from '../classes/compiler/syntax';
import { type Explanation, firstErrorIn } from '../classes/compiler/type-errors';
import { isTooDeep } from '../classes/recorder/error-places';
import { EndlessLoop } from '../classes/recorder/loop-guard';
import { causeOf } from '../support/cause';
import { fieldOf } from '../support/fields';
import { Attempt, Shortfall } from './attempt';
import { checksOf } from './checks/index';
import type { Exercise } from './course';
import type { Workbench } from './workbench';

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

export async function assess(
  { exercise, source }: Request,
  workbench: Workbench,
): Promise<Assessment> {
  const attempt = new Attempt(workbench, source);
  const error = firstErrorIn(attempt.program, [attempt.tree]);
  if (error)
    return {
      passed: [],
      notes: [],
      mistake: { check: 'it compiles', ...withExerciseHint(error) },
    };

  const passed = ['it compiles'];
  for (const [name, check] of Object.entries(checksOf(exercise.number))) {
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
  const endless = isTooDeep(error) ? endlessCallIn(attempt, error) : undefined;
  return {
    symptom,
    ...(endless ?? {
      line: attempt.lineIn(error),
      hint: 'Your code threw this error when it ran.',
    }),
  };
}

/** A line that comes twice in the stack, and calls a method of the name of the one that it is in. */
function endlessCallIn(attempt: Attempt, error: unknown): Partial<Explanation> | undefined {
  const repeated = attempt.linesIn(error).filter((line, index, all) => all.indexOf(line) < index);
  const call = findAll(attempt.tree, ts.isPropertyAccessExpression).find(
    ({ name }) =>
      repeated.includes(lineOf(name)) &&
      ts.findAncestor(name, ts.isClassElement)?.name?.getText() === name.text,
  );
  if (!call) return undefined;
  const method = call.name.text;
  const advice =
    call.expression.kind === ts.SyntaxKind.ThisKeyword
      ? `To run the method of the superclass, write \`super.${method}\`. To run that of another object, name the object.`
      : `So the method calls itself. Look at which object \`${call.expression.getText()}\` is.`;
  return {
    line: lineOf(call),
    hint: `\`${call.getText()}\` calls this same method again, without end.\n${advice}`,
  };
}
