// What the assignment asks for by name.
import ts from 'typescript';
import { nameOf, routineOf } from '../compiler/class-model';
import { baseOf, has, isAssignment, isPrivate } from '../compiler/syntax';
import type { Hierarchy } from './hierarchy';

/** A sentence about a program, and the places that it is about. */
export interface Fact {
  readonly sentence: string;
  readonly nodes: readonly ts.Node[];
}

const ASKED = ['Board', 'Player', 'ScriptedPlayer', 'GameController'];

export function askedClassesIn(hierarchy: Hierarchy): Fact[] {
  if (hierarchy.classes.some((kind) => ASKED.includes(nameOf(kind))))
    return factsAboutEach(hierarchy);
  const prototypes = hierarchy
    .all(isAssignment)
    .filter(({ left }) => /\.prototype\b/.test(left.getText()));
  const sentence =
    prototypes.length > 0
      ? 'This program uses prototypes, and only `class` is read.'
      : `None of the classes ${ASKED.join(', ')} was found.`;
  return [{ sentence, nodes: prototypes.slice(0, 1) }];
}

function factsAboutEach(hierarchy: Hierarchy): Fact[] {
  const named = (name: string): ts.ClassLikeDeclaration | undefined =>
    hierarchy.classes.find((kind) => nameOf(kind) === name);
  const about = (name: string, describe: (kind: ts.ClassLikeDeclaration) => string): Fact => {
    const kind = named(name);
    return kind
      ? { sentence: `${name} ${describe(kind)}.`, nodes: [kind] }
      : { sentence: `No class ${name} was found.`, nodes: [] };
  };
  const calls = hierarchy
    .all(ts.isCallExpression)
    .filter(({ expression }) => /(?<!^super)\.move$/.test(expression.getText()));
  const callers = [...new Set(calls.map((call) => routineOf(call) ?? 'code outside any function'))];
  const boards = hierarchy
    .all(ts.isNewExpression)
    .filter(({ expression }) => /(^|\.)Board$/.test(expression.getText()));
  const player = named('Player');
  return [
    about('Board', () => 'is there'),
    about('Player', (kind) => abstractionOf(kind, hierarchy)),
    ...(player ? [boardOf(player, hierarchy)] : []),
    about(
      'ScriptedPlayer',
      (kind) =>
        `extends ${baseOf(kind)?.getText() ?? 'nothing'}, and ${hierarchy.lookUp(kind, 'move')?.owner === kind ? 'has its own' : 'writes no'} move`,
    ),
    about('GameController', () => 'is there'),
    {
      sentence:
        calls.length > 0
          ? `move is called by ${callers.join(', ')}.`
          : 'No call of move was found.',
      nodes: calls,
    },
    {
      sentence: `\`new Board\` was found in ${boards.length} ${boards.length === 1 ? 'place' : 'places'}.`,
      nodes: boards,
    },
  ];
}

function abstractionOf(player: ts.ClassLikeDeclaration, hierarchy: Hierarchy): string {
  if (!isTypeScript(player)) return 'is in JavaScript, which has no abstract classes';
  const move = hierarchy.lookUp(player, 'move')?.member;
  const ofMove = move ? `its move is ${move.isAbstract ? '' : 'not '}abstract` : 'it has no move';
  return `is ${has(player, 'Abstract') ? '' : 'not '}abstract, and ${ofMove}`;
}

function boardOf(player: ts.ClassLikeDeclaration, hierarchy: Hierarchy): Fact {
  const fields = hierarchy.membersOf(player).filter(({ member }) => member.form === 'field');
  const named = fields.find(({ member }) => /^[#_]?board$/i.test(member.name));
  const field = named ?? fields.find(({ node }) => hierarchy.kindOf(node)?.name?.text === 'Board');
  if (!field) return { sentence: 'No board was found among the fields of Player.', nodes: [] };
  const shown = has(field.node, 'Protected') ? 'protected' : 'public';
  const access = isPrivate(field.node, field.member.name) ? 'private' : shown;
  return {
    sentence: `Player's ${named ? 'board' : field.member.name} is ${access}${isTypeScript(player) ? '' : '; JavaScript has no protected'}.`,
    nodes: [field.node],
  };
}

function isTypeScript(node: ts.Node): boolean {
  return node.getSourceFile().fileName.endsWith('ts');
}
