import ts from 'typescript';
import { Heap } from '../../../heap-game/heap';
import { findAll } from '../../classes/compiler/syntax';
import { fieldOf } from '../../support/fields';
import { type Attempt, call, type Checks } from '../attempt';

export const ownConstructor: Checks = {
  'Stubborn has a constructor with four parameters'(attempt: Attempt) {
    const constructor = constructorIn(attempt);
    const hint =
      'Write the constructor, with a body. It takes the three parameters of Gambler, and then the amount.';
    attempt.demand(
      constructor?.parameters.length === 4,
      constructor ?? attempt.exported('Stubborn'),
      hint,
    );
  },

  'it passes the heap, the limit and the name to Gambler'(attempt: Attempt) {
    const heap = new Heap(10);
    const gambler = attempt.make('Stubborn', heap, 3, 'first', 2);
    const [superCall] = findAll(attempt.tree, ({ kind }) => kind === ts.SyntaxKind.SuperKeyword);
    if (fieldOf(gambler, 'heap') !== heap) {
      attempt.fail(
        superCall,
        'Both gamblers must share one heap. Pass on the heap that you were given, not a new one.',
      );
    }
    if (fieldOf(gambler, 'limit') !== 3 || fieldOf(gambler, 'name') !== 'first') {
      attempt.fail(
        superCall,
        'Pass your parameters `heap`, `limit` and `name` to `super`, just as they came.',
      );
    }
  },

  'each Stubborn takes its own amount'(attempt: Attempt) {
    const heap = new Heap(10);
    const gamblers = [2, 3].map((amount) => attempt.make('Stubborn', heap, 3, 'first', amount));
    const left = gamblers.map((gambler) => call(gambler, 'move')).join(' and then ');
    const hint = `From a heap of 10, amounts of 2 and 3 should leave 8 and then 5, not ${left}.\nAfter \`super(...)\`, store the parameter: \`this.#amount = amount;\``;
    attempt.demand(left === '8 and then 5', constructorIn(attempt), hint);
  },
};

function constructorIn(attempt: Attempt): ts.ConstructorDeclaration | undefined {
  return findAll(attempt.exported('Stubborn'), ts.isConstructorDeclaration)[0];
}
