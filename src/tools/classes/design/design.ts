// Reads a program with the type checker, and never runs it.
import ts from 'typescript';
import type { Source } from '../../support/sources';
import { lineOfError, messageOf } from '../compiler/diagnostics';
import { baseOf, has, type Place } from '../compiler/syntax';
import { askedClassesIn } from './asked-classes';
import { kindTestsIn } from './findings/asks-kind';
import { hollowSubclassesIn, largeClassesIn } from './findings/class-size';
import { KINDS, type Observation } from './findings/finding';
import { leaksIn, openStateIn } from './findings/open-state';
import { type ClassOrInterface, Hierarchy } from './hierarchy';
import { Project } from './project';
import { questionsAbout } from './questions';

const FINDERS = [kindTestsIn, openStateIn, leaksIn, hollowSubclassesIn, largeClassesIn];
const UNREADABLE = /\.(vue|svelte|astro|[jt]sx)$/i;
const MAX_SENTENCES = 5;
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

/** What was seen at one place. */
export interface Sighting extends Place {
  readonly sentence: string;
}

/** All that was seen of one kind. Its own place is the first, and its sentence sums them up. */
export interface Finding extends Sighting {
  readonly kind: Observation['kind'];
  /** The worst comes first. */
  readonly places: readonly Sighting[];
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

/** `sources` and `paths` are those in the folder. With an `entry`, only what that file imports counts. */
export function readDesign(
  folder: string,
  sources: readonly Source[],
  paths: readonly string[],
  entry?: string,
): Design {
  const project = new Project(folder, sources, entry);
  const hierarchy = new Hierarchy(project.program, project.trees, (tree) => project.pathOf(tree));
  const described = (kind: ClassOrInterface): DesignClass => ({
    ...describe(kind, hierarchy),
    ...hierarchy.placeOf(kind),
  });

  const observations = FINDERS.flatMap((find) => find(hierarchy));
  const errors = project.typeErrors().map((error) => ({
    kind: 'type-error' as const,
    file: project.pathOf(error.file),
    line: lineOfError(error),
    sentence: messageOf(error).replace(/\n.*/s, '').replaceAll(folder.replaceAll('\\', '/'), ''),
  }));
  const seen = [
    ...observations.map(({ node, ...one }) => ({ ...one, ...hierarchy.placeOf(node) })),
    ...errors,
  ];
  const unread = paths.filter((path) => UNREADABLE.test(path));
  const tests = project.specs.flatMap(({ text }) => text.match(SPEC) ?? []);
  return {
    classes: hierarchy.classes.map(described),
    interfaces: hierarchy.interfaces.map(described),
    assignment: [
      ...askedClassesIn(hierarchy).map(({ sentence, nodes }) => ({
        sentence,
        places: nodes.map((node) => hierarchy.placeOf(node)),
      })),
      ...(unread.length > 0
        ? [{ sentence: `These files were not read: ${unread.join(', ')}.`, places: [] }]
        : []),
    ],
    specs: { files: project.specs.length, tests: tests.length },
    findings: findingsOf(seen),
    questions: questionsAbout(hierarchy).map(({ node, ...texts }) => ({
      ...hierarchy.placeOf(node),
      ...texts,
    })),
  };
}

/** A course's own rubric may lack the line that a finding names. */
export function withinRubric(design: Design, lines: readonly string[]): Design {
  const findings = design.findings.map((one) =>
    lines.includes(one.rubric) ? one : { ...one, rubric: 'none' },
  );
  return { ...design, findings };
}

function findingsOf(seen: readonly (Sighting & Pick<Finding, 'kind'>)[]): Finding[] {
  const rankOf = (kind: string): number => Object.keys(KINDS).indexOf(kind);
  const kinds = [...new Set(seen.map(({ kind }) => kind))].sort((a, b) => rankOf(a) - rankOf(b));
  return kinds.flatMap((kind) => {
    const own = seen
      .filter((one) => one.kind === kind)
      .map(({ file, line, sentence }) => ({ file, line, sentence }));
    const places = [...new Map(own.map((place) => [JSON.stringify(place), place])).values()];
    const sentences = [...new Set(places.map(({ sentence }) => sentence))];
    const more = sentences.splice(MAX_SENTENCES).length;
    const sentence = [...sentences, ...(more > 0 ? [`And ${more} more.`] : [])].join(' ');
    const { rubric, lesson } = KINDS[kind];
    return places
      .slice(0, 1)
      .map((first) => ({ kind, ...first, sentence, places, rubric, lesson }));
  });
}

function describe(kind: ClassOrInterface, hierarchy: Hierarchy): Omit<DesignClass, keyof Place> {
  const isClass = ts.isClassLike(kind);
  const parents = hierarchy.parentsOf(kind);
  const superclass = isClass ? hierarchy.superclassOf(kind) : undefined;
  const fields = isClass
    ? hierarchy
        .membersOf(kind)
        .flatMap(({ member, node }) => (member.form === 'field' && !member.isStatic ? node : []))
    : kind.members.filter(ts.isPropertySignature);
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
      : kind.members.filter(ts.isMethodSignature).map(({ name }) => ({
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

/** The boxes of the diagram in a type such as `Map<string, { card: Card }[]>`. */
function kindsIn(type: ts.Type, hierarchy: Hierarchy, depth = 0): ClassOrInterface[] {
  const { checker } = hierarchy;
  // `typeof Card` is the class itself, and no card.
  if (type.getConstructSignatures().length > 0) return [];
  const own = hierarchy.kindOfType(type);
  if (own) return [own];
  if (depth > 5 || !(type.flags & ts.TypeFlags.StructuredOrInstantiable)) return [];
  // `Readonly<Board>` is a board. What a program's own `Handler<Board>` holds, its fields tell.
  const isBuiltIn = type.aliasSymbol?.declarations?.[0]?.getSourceFile().isDeclarationFile;
  const parts = type.isUnionOrIntersection()
    ? type.types
    : ((isBuiltIn ? type.aliasTypeArguments : undefined) ?? [
        ...(isReference(type) ? checker.getTypeArguments(type) : []),
        ...checker.getIndexInfosOfType(type).map((index) => index.type),
        ...type
          .getProperties()
          .filter(
            ({ valueDeclaration }) => valueDeclaration?.getSourceFile().isDeclarationFile === false,
          )
          .map((field) => checker.getTypeOfSymbol(field)),
      ]);
  return [...new Set(parts)].flatMap((part) =>
    part === type ? [] : kindsIn(part, hierarchy, depth + 1),
  );
}

function isReference(type: ts.Type): type is ts.TypeReference {
  return 'target' in type && 'typeArguments' in type;
}
