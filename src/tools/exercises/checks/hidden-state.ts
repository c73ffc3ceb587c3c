// What every exercise asks at its end, with the eyes of `hanabi design`.
import ts from 'typescript';
import { has } from '../../classes/compiler/syntax';
import { openFieldsIn } from '../../classes/design/findings/open-state';
import { Hierarchy } from '../../classes/design/hierarchy';
import type { Attempt, Checks } from '../attempt';

// The starters make these public, so that the checks can read them.
const MEANT_TO_BE_READ = ['riskyPlays', 'log', 'warnings'];

export const hiddenState: Checks = {
  'it keeps its fields to itself'(attempt: Attempt) {
    const hierarchy = new Hierarchy(attempt.program, [attempt.tree]);
    const open = openFieldsIn(hierarchy).map(({ node }) => node);
    for (const kind of hierarchy.classes) {
      const [inherited] = attempt.checker.getTypeAtLocation(kind).getBaseTypes() ?? [];
      for (const { member, node } of hierarchy.membersOf(kind)) {
        if (
          member.form !== 'field' ||
          ts.isBinaryExpression(node) ||
          MEANT_TO_BE_READ.includes(member.name)
        )
          continue;
        const above = inherited?.getProperty(member.name)?.valueDeclaration;
        if (above && has(above, 'Protected')) {
          attempt.fail(
            node,
            `The superclass has \`${member.name}\` already, and keeps it protected. Do not declare it again.\nIn a constructor, take away the words before the parameter.`,
          );
        }
        if (open.includes(node)) {
          attempt.fail(
            node,
            `\`${member.name}\` is public, so any code can change it. Make it private, and \`readonly\` if it never changes.`,
          );
        }
        if (attempt.checker.getTypeAtLocation(node).flags & ts.TypeFlags.Any) {
          attempt.fail(
            node,
            `With the type \`any\`, the compiler checks nothing about \`${member.name}\`. Give it its real type.`,
          );
        }
      }
    }
  },
};
