import ts from 'typescript';
import type { Outcome } from '../../../solution/outcome';
import { findAll, has } from '../../classes/compiler/syntax';
import { type Attempt, call, type Checks } from '../attempt';
import { extendsDirectly, forbidAskingForClass } from './shared';

const NAMED = 'NamedCommentator';
const DROP: Outcome = { isRisky: false, mistake: undefined, toString: () => 'R1 is discarded.' };
const RISK: Outcome = { isRisky: true, mistake: undefined, toString: () => 'R1 is played.' };
const FAILURE: Outcome = { isRisky: false, mistake: 'a play failed', toString: () => 'R2 fails.' };

export const ownHierarchy: Checks = {
  'Commentator is an interface with comment'(attempt: Attempt) {
    const role = attempt.exported('Commentator');
    const hint = 'Commentator has no code and no fields, so make it an `interface`.';
    attempt.demand(ts.isInterfaceDeclaration(role), role, hint);
    if (role.members.map(({ name }) => name?.getText()).join() !== 'comment') {
      attempt.fail(role, 'Give it just one method: `comment(outcome: Outcome): string;`');
    }
  },

  'NamedCommentator is abstract, and implements it'(attempt: Attempt) {
    checkImplements(attempt, NAMED);
    const remark = attempt.placeOf(NAMED, 'remark');
    const hint =
      'Declare `protected abstract remark(outcome: Outcome): string;` in an abstract class.';
    attempt.demand(has(remark, 'Abstract') && has(remark, 'Protected'), remark, hint);
  },

  'nothing asks a commentator for its class'(attempt: Attempt) {
    forbidAskingForClass(attempt, 'Call the method, and let each object answer in its own way.');
  },

  'CalmCommentator repeats the outcome'(attempt: Attempt) {
    for (const outcome of [DROP, RISK])
      checkRemark(attempt, 'CalmCommentator', outcome, String(outcome));
  },

  'NervousCommentator has three remarks'(attempt: Attempt) {
    checkRemark(attempt, 'NervousCommentator', FAILURE, 'Oh no!');
    checkRemark(attempt, 'NervousCommentator', RISK, 'That was close!');
    checkRemark(attempt, 'NervousCommentator', DROP, 'Good.');
  },

  'Silence implements Commentator, and extends nothing'(attempt: Attempt) {
    const hint = 'Silence has no name, so it is no NamedCommentator. It needs only the interface.';
    attempt.forbid(clauseOf(attempt, 'Silence', ts.SyntaxKind.ExtendsKeyword), hint);
    checkImplements(attempt, 'Silence');
    const said = call(attempt.make('Silence'), 'comment', DROP);
    attempt.demand(
      said === '...',
      attempt.placeOf('Silence', 'comment'),
      'Silence always says "...".',
    );
  },

  'commentAll takes any commentators'(attempt: Attempt) {
    const declaration = attempt.exported('commentAll');
    const accepts = (type: string): boolean =>
      attempt.compilesWith(
        `(all: ${type}[], outcome: import('hanabi-oop').Outcome) => commentAll(all, outcome);`,
      );
    if (!accepts('Commentator') || accepts('number')) {
      attempt.fail(
        declaration,
        'Declare its first parameter as `readonly Commentator[]`, so that any commentator may be in it.',
      );
    }
    const said = attempt.value('commentAll')([attempt.make('Silence'), { comment: String }], DROP);
    const hint = 'Return a list with the comment of each commentator, in order.';
    attempt.demand(JSON.stringify(said) === '["...","R1 is discarded."]', declaration, hint);
  },
};

function clauseOf(
  attempt: Attempt,
  name: string,
  word: ts.SyntaxKind,
): ts.HeritageClause | undefined {
  return findAll(attempt.exported(name), ts.isHeritageClause).find(({ token }) => token === word);
}

function checkImplements(attempt: Attempt, name: string): void {
  const roles = clauseOf(attempt, name, ts.SyntaxKind.ImplementsKeyword)?.types ?? [];
  const names = roles.map((role) => attempt.checker.getTypeAtLocation(role).getSymbol()?.name);
  const hint = `Write \`implements Commentator\` after the name ${name}. Then the compiler checks the class against it.`;
  attempt.demand(names.includes('Commentator'), attempt.exported(name), hint);
}

function checkRemark(attempt: Attempt, name: string, outcome: Outcome, expected: string): void {
  if (!extendsDirectly(attempt, name, attempt.value(NAMED))) {
    attempt.fail(
      attempt.exported(name),
      `${name} is a kind of named commentator, and of nothing narrower.\nWrite \`extends NamedCommentator\`.`,
    );
  }
  const comment = attempt.placeOf(name, 'comment');
  if (comment.parent !== attempt.exported(NAMED)) {
    attempt.fail(
      comment,
      'NamedCommentator already puts the name in front. Inherit `comment`, and write only `remark`.',
    );
  }
  const remark = attempt.placeOf(name, 'remark');
  attempt.demand(
    has(remark, 'Protected'),
    remark,
    'Only `comment` calls `remark`, so keep it protected.',
  );
  const said = String(call(attempt.make(name, 'Radio'), 'comment', outcome));
  const hint = `For the outcome "${outcome}", a ${name} named Radio should say "Radio: ${expected}", not "${said}".`;
  attempt.demand(
    said === `Radio: ${expected}`,
    said.startsWith('Radio: ') ? remark : comment,
    hint,
  );
}
