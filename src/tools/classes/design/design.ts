// Reads a program with the type checker, and never runs it.
import ts from 'typescript';
import type { Source } from '../../support/sources';
import { lineOfError, messageOf } from '../compiler/compiler';
import { findAll, has, lineOf, type Place } from '../compiler/syntax';
import { askedClassesIn } from './asked-classes';
import { kindTestsIn } from './findings/asks-kind';
import { hollowSubclassesIn, largeClassesIn } from './findings/class-size';
import { KINDS, type Observation } from './findings/finding';
import { leaksIn, openStateIn } from './findings/open-state';
import { baseOf, type ClassOrInterface, Hierarchy } from './hierarchy';
import { Project } from './project';
import { questionsAbout } from './questions';

const FINDERS = [kindTestsIn, openStateIn, leaksIn, hollowSubclassesIn, largeClassesIn];
const SPEC = /(?<![\w.])(it|test)(\.each)?\s*[(`<]/g;

export interface DesignClass extends Place {
  readonly name: string;
  readonly isAbstract: boolean;
  readonly extends: string | null;
  readonly implements: readonly string[];
  readonly holds: readonly string[];
  readonly methods: readonly { name: string; isAbstract: boolean; overrides: boolean }[];
}

export interface Finding extends Place {
  readonly kind: Observation['kind'];
  readonly sentence: string;
  readonly rubric: string;
  readonly lesson: number;
}

export interface Design {
  readonly classes: readonly DesignClass[];
  readonly interfaces: readonly DesignClass[];
  readonly assignment: readonly { sentence: string; places: readonly Place[] }[];
  readonly specs: { files: number; tests: number };
  readonly findings: readonly Finding[];
  readonly questions: readonly (Place & { question: string; answer?: string })[];
}

/** `sources` are those in the folder. With an `entry`, only what that file imports counts. */
export function readDesign(folder: string, sources: readonly Source[], entry?: string): Design {
  const project = new Project(folder, sources, entry);
  const hierarchy = new Hierarchy(project.program, project.trees);
  const placeOf = (node: ts.Node): Place => ({
    file: project.pathOf(node.getSourceFile()),
    line: lineOf(node),
  });
  const described = (kind: ClassOrInterface): DesignClass => ({
    ...describe(kind, hierarchy),
    ...placeOf(kind),
  });

  const observations = FINDERS.flatMap((find) => find(hierarchy));
  const findings = [
    ...observations.map(({ kind, node, sentence }) => ({ kind, ...placeOf(node), sentence })),
    ...project.typeErrors().map((error) => ({
      kind: 'type-error' as const,
      file: project.pathOf(error.file),
      line: lineOfError(error),
      sentence: messageOf(error).replace(/\n.*/s, '').replaceAll(folder.replaceAll('\\', '/'), ''),
    })),
  ];
  const tests = project.specs.flatMap(({ text }) => text.match(SPEC) ?? []);
  return {
    classes: hierarchy.classes.map(described),
    interfaces: hierarchy.interfaces.map(described),
    assignment: askedClassesIn(hierarchy).map(({ sentence, nodes }) => ({
      sentence,
      places: nodes.map(placeOf),
    })),
    specs: { files: project.specs.length, tests: tests.length },
    findings: findings.map((finding) => ({ ...finding, ...KINDS[finding.kind] })),
    questions: questionsAbout(hierarchy, observations).map(({ node, ...texts }) => ({
      ...placeOf(node),
      ...texts,
    })),
  };
}

function describe(kind: ClassOrInterface, hierarchy: Hierarchy): Omit<DesignClass, keyof Place> {
  const name = hierarchy.nameOf(kind);
  const parents = hierarchy.parentsOf(kind);
  const namesOf = (kinds: readonly ClassOrInterface[]): string[] => [
    ...new Set(kinds.map((one) => hierarchy.nameOf(one))),
  ];
  const heldBy = (fields: readonly ts.Node[]): string[] =>
    namesOf(
      fields.flatMap((field) => kindsIn(hierarchy.checker.getTypeAtLocation(field), hierarchy)),
    );
  if (ts.isInterfaceDeclaration(kind)) {
    const methods = findAll(kind, ts.isMethodSignature).map((one) => ({
      name: one.name.getText(),
      isAbstract: true,
      overrides: false,
    }));
    return {
      name,
      isAbstract: true,
      extends: namesOf(parents)[0] ?? null,
      implements: [],
      holds: heldBy(findAll(kind, ts.isPropertySignature)),
      methods,
    };
  }
  const superclass = hierarchy.superclassOf(kind);
  const members = hierarchy.membersOf(kind);
  const fields = members.filter(({ member }) => member.form === 'field' && !member.isStatic);
  return {
    name,
    isAbstract: has(kind, 'Abstract'),
    extends: superclass ? hierarchy.nameOf(superclass) : (baseOf(kind)?.getText() ?? null),
    implements: namesOf(parents.filter((parent) => parent !== superclass)),
    holds: heldBy(fields.map(({ node }) => node)),
    methods: members
      .filter(({ member }) => member.form === 'method' || member.form === 'arrow')
      .map(({ member }) => ({
        name: member.name,
        isAbstract: member.isAbstract,
        overrides:
          !member.name.startsWith('#') &&
          superclass !== undefined &&
          hierarchy.lookUp(superclass, member.name) !== undefined,
      })),
  };
}

/** The program's own classes in a type such as `Map<string, Card[]>`. */
function kindsIn(type: ts.Type, hierarchy: Hierarchy, depth = 0): ClassOrInterface[] {
  const { checker } = hierarchy;
  const own = hierarchy.kindOfType(type);
  if (own || depth > 3) return own ? [own] : [];
  const parts = type.isUnion()
    ? type.types
    : isReference(type)
      ? checker.getTypeArguments(type)
      : [];
  return parts.flatMap((part) => kindsIn(part, hierarchy, depth + 1));
}

function isReference(type: ts.Type): type is ts.TypeReference {
  return 'target' in type && 'typeArguments' in type;
}
