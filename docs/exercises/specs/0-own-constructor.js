const ts = require('typescript');
const { Heap } = require('../../../dist/heap-game/heap');
const { exported, findAll } = require('./support');

const constructorOf = (attempt) =>
  exported(attempt, 'Stubborn').members.find(ts.isConstructorDeclaration);
const superCall = (attempt) =>
  findAll(constructorOf(attempt), ({ kind }) => kind === ts.SyntaxKind.SuperKeyword)[0];

module.exports = {
  'Stubborn has a constructor with four parameters'(attempt) {
    if (constructorOf(attempt)?.parameters.length === 4) return;
    attempt.fail(
      constructorOf(attempt) ?? exported(attempt, 'Stubborn'),
      'Write the constructor, with a body:\n`constructor(heap: Heap, limit: number, name: string, amount: number)`.',
    );
  },

  'it passes the heap, the limit and the name to Gambler'(attempt) {
    const heap = new Heap(10);
    const gambler = new attempt.exports.Stubborn(heap, 3, 'first', 2);
    if (gambler.heap !== heap)
      attempt.fail(
        superCall(attempt),
        'Both gamblers must share one heap. Pass on the heap that you were given, not a new one.',
      );
    if (gambler.limit !== 3 || gambler.name !== 'first')
      attempt.fail(
        superCall(attempt),
        'Pass your parameters `heap`, `limit` and `name` to `super`, just as they came.',
      );
  },

  'each Stubborn takes its own amount'(attempt) {
    const heap = new Heap(10);
    const [two, three] = [2, 3].map(
      (amount) => new attempt.exports.Stubborn(heap, 3, 'first', amount),
    );
    const left = [two.move(), three.move()];
    if (left.join() === '8,5') return;
    attempt.fail(
      constructorOf(attempt),
      `From a heap of 10, amounts of 2 and 3 should leave 8 and then 5, not ${left.join(' and then ')}.\nAfter \`super(...)\`, store the parameter: \`this.#amount = amount;\``,
    );
  },
};
