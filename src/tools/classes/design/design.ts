// Reads a program with the type checker, and never runs it.
import ts from 'typescript';
import type { Source } from '../../support/sources';
import { lineOfError, messageOf } from '../compiler/compiler';
import { findAll, has, type Place } from '../compiler/syntax';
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
  /** The same three relations, by identity: `to` is an index into the classes and then the interfaces. */
  readonly links: readonly { relation: string; to: number }[];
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
  const hierarchy = new Hierarchy(project.program, project.trees, (tree) => project.pathOf(tree));
  const described = (kind: ClassOrInterface): DesignClass => ({
    ...describe(kind, hierarchy),
    ...hierarchy.placeOf(kind),
  });

  const rankOf = ({ kind, isMild }: Observation): number =>
    Object.keys(KINDS).indexOf(kind) + (isMild ? 100 : 0);
  const observations = FINDERS.flatMap((find) => find(hierarchy)).sort(
    (a, b) => rankOf(a) - rankOf(b),
  );
  const errors = project.typeErrors().map((error) => ({
    kind: 'type-error' as const,
    file: project.pathOf(error.file),
    line: lineOfError(error),
    sentence: messageOf(error).replace(/\n.*/s, '').replaceAll(folder.replaceAll('\\', '/'), ''),
  }));
  const findings = [
    ...observations.map(({ kind, node, sentence }) => ({
      kind,
      ...hierarchy.placeOf(node),
      sentence,
    })),
    // One cause often gives the same message in many places.
    ...errors.filter(
      ({ sentence }, index) => errors.findIndex((other) => other.sentence === sentence) === index,
    ),
  ];
  const tests = project.specs.flatMap(({ text }) => text.match(SPEC) ?? []);
  return {
    classes: hierarchy.classes.map(described),
    interfaces: hierarchy.interfaces.map(described),
    assignment: askedClassesIn(hierarchy).map(({ sentence, nodes }) => ({
      sentence,
      places: nodes.map((node) => hierarchy.placeOf(node)),
    })),
    specs: { files: project.specs.length, tests: tests.length },
    findings: findings.map((finding) => ({
      ...finding,
      rubric: KINDS[finding.kind].rubric,
      lesson: KINDS[finding.kind].lesson,
    })),
    questions: questionsAbout(hierarchy, observations).map(({ node, ...texts }) => ({
      ...hierarchy.placeOf(node),
      ...texts,
    })),
  };
}

function describe(kind: ClassOrInterface, hierarchy: Hierarchy): Omit<DesignClass, keyof Place> {
  const isClass = ts.isClassLike(kind);
  const parents = hierarchy.parentsOf(kind);
  const superclass = isClass ? hierarchy.superclassOf(kind) : undefined;
  const fields = isClass
    ? hierarchy
        .membersOf(kind)
        .flatMap(({ member, node }) => (member.form === 'field' && !member.isStatic ? node : []))
    : findAll(kind, ts.isPropertySignature);
  const related = {
    extends: isClass ? [superclass ?? []].flat() : parents,
    implements: isClass ? parents.filter((parent) => parent !== superclass) : [],
    holds: [
      ...new Set(
        fields.flatMap((field) => kindsIn(hierarchy.checker.getTypeAtLocation(field), hierarchy)),
      ),
    ],
  };
  const all: ClassOrInterface[] = [...hierarchy.classes, ...hierarchy.interfaces];
  const namesOf = (kinds: readonly ClassOrInterface[]): string[] => [
    ...new Set(kinds.map((one) => hierarchy.nameOf(one))),
  ];
  return {
    name: hierarchy.nameOf(kind),
    isAbstract: !isClass || has(kind, 'Abstract'),
    extends: namesOf(related.extends)[0] ?? (isClass ? baseOf(kind)?.getText() : undefined) ?? null,
    implements: namesOf(related.implements),
    holds: namesOf(related.holds),
    links: Object.entries(related).flatMap(([relation, kinds]) =>
      kinds.map((one) => ({ relation, to: all.indexOf(one) })),
    ),
    methods: isClass
      ? methodsIn(kind, hierarchy)
      : findAll(kind, ts.isMethodSignature).map(({ name }) => ({
          name: name.getText(),
          isAbstract: true,
          overrides: false,
        })),
  };
}

function methodsIn(kind: ts.ClassLikeDeclaration, hierarchy: Hierarchy): DesignClass['methods'] {
  const superclass = hierarchy.superclassOf(kind);
  const methods = hierarchy
    .membersOf(kind)
    .filter(({ member }) => member.form === 'method' || member.form === 'arrow');
  return methods.map(({ member: { name, isAbstract } }) => ({
    name,
    isAbstract,
    overrides:
      !name.startsWith('#') &&
      superclass !== undefined &&
      hierarchy.lookUp(superclass, name) !== undefined,
  }));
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
