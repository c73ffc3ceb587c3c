import ts from 'typescript';
import { findAll, has } from '../../classes/compiler/syntax';
import { type Attempt, call, type Checks } from '../attempt';
import { forbidAskingForClass } from './shared';

const TEXTS = {
  DashList: '- tea\n- milk\n- tea\n3 in all',
  NumberedList: '1. tea\n2. milk\n3. tea\n3 in all',
};
const LISTS = Object.keys(TEXTS);

export const twoLists: Checks = {
  'the texts are the same as before'(attempt: Attempt) {
    for (const [name, full] of Object.entries(TEXTS)) {
      const list = attempt.make(name);
      for (const [items, expected] of [
        [['tea', 'milk', 'tea'], full],
        [[], 'Nothing to buy.'],
      ]) {
        const text = call(list, 'text', items);
        const hint = `For ${JSON.stringify(items)}, ${name} should give ${JSON.stringify(expected)}, not ${JSON.stringify(text)}.`;
        attempt.demand(text === expected, attempt.exported(name), hint);
      }
    }
  },

  'text is written once, above both lists'(attempt: Attempt) {
    for (const name of LISTS) {
      const hint =
        'The two lists still have a `text` of their own, or one list extends the other.\nGive them a common superclass, and move `text` there.';
      const text = attempt.placeOf(name, 'text');
      attempt.demand(text.parent !== attempt.exported(name), text, hint);
    }
    const [one, other] = LISTS.map((name) => attempt.placeOf(name, 'text'));
    attempt.demand(one === other, other, 'Both lists must inherit the same `text`.');
  },

  'nothing asks a list for its class'(attempt: Attempt) {
    forbidAskingForClass(attempt, 'Call a method, and let each subclass answer in its own way.');
  },

  'the step that differs is abstract'(attempt: Attempt) {
    const { parent } = attempt.placeOf('DashList', 'text');
    const hasStep = findAll(parent, ts.isClassElement).some((one) => has(one, 'Abstract'));
    const hint =
      'The superclass should not know how a line looks. Let `text` call an abstract method, which each list writes.';
    attempt.demand(hasStep, parent, hint);
  },

  'each list has only what differs'(attempt: Attempt) {
    const isShared = (node: ts.Node): boolean =>
      ts.isToken(node) && /in all|Nothing to buy/.test(node.getText());
    const [copy] = LISTS.flatMap((name) => findAll(attempt.exported(name), isShared));
    attempt.forbid(copy, 'Every list has these words. Keep in each subclass only what differs.');
  },
};
