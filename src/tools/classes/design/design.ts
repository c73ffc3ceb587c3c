// Reads a program with the type checker, and never runs it.
import { join, relative } from 'node:path';
import ts from 'typescript';
import {
  isBuilt,
  isSettings,
  isTest,
  JAVASCRIPT,
  type Source,
  TYPESCRIPT,
  withoutKit,
} from '../../support/sources';
import { compile, errorsIn, messageOf, ownFilesIn, settingsIn } from '../compiler';
import { findAll, has, lineOf } from '../syntax';
import { kindQuestionsIn } from './asks-kind';
import { askedClassesIn } from './assignment';
import { hollowSubclassesIn, largeClassesIn } from './class-size';
import { KINDS, type Observation } from './finding';
import { baseOf, type ClassOrInterface, Hierarchy } from './hierarchy';
import { leaksIn, openStateIn } from './open-state';
import { questionsAbout } from './questions';

// With no tsconfig.json, only what every setting refuses counts as an error.
const LENIENT = { strict: false, useDefineForClassFields: false };
const MISSING_PACKAGE = [2307, 2580, 2581, 2582, 2591, 2592, 2593, 2688, 2882, 7016];
const IMPLICIT_ANY = [7006, 7031];
// Scripts with no imports share their names here, but may never be loaded together.
const DECLARED_TWICE = [2300, 2451];

export interface Place {
  readonly file: string;
  readonly line: number;
}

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

/**
 * `all` are the sources in the folder. With an `entry`, only what that file imports counts.
 * It throws the reason if there is no TypeScript or JavaScript to read.
 */
export function readDesign(folder: string, all: readonly Source[], entry?: string): Design {
  const sources = withoutKit(all);
  const specs = sources.filter((source) => isTest(source) && !isBuilt(source, sources));
  const written = sources.filter(
    (source) => !isTest(source) && !isBuilt(source, sources) && !isSettings(source),
  );
  const isReadable = (path: string): boolean => TYPESCRIPT.test(path) || JAVASCRIPT.test(path);
  const own = written.filter(({ path }) => isReadable(path)).map(({ path }) => path);
  const foreign = written.filter(({ path }) => !isReadable(path));
  const sizeOf = (some: readonly Source[]): number =>
    some.reduce((sum, { text }) => sum + text.length, 0);
  const roots =
    entry && (own.includes(entry) || (isReadable(entry) && own.length === 0)) ? [entry] : own;
  if (roots.length === 0 || (entry ? !isReadable(entry) : 2 * sizeOf(foreign) > sizeOf(written))) {
    const found = foreign[0]
      ? `this program is in another language (${foreign[0].path})`
      : 'there is none here';
    throw new Error(`design can read only TypeScript and JavaScript, and ${found}`);
  }

  const config = ts.findConfigFile(
    join(folder, roots[0] ?? '', '..'),
    (file) => !relative(folder, file).startsWith('..') && ts.sys.fileExists(file),
  );
  const program = compile({
    files: [
      ...roots,
      ...sources
        .map(({ path }) => path)
        .filter(
          (path) =>
            path.endsWith('.d.ts') &&
            !all.some((other) => other.path === path.replace('.d.ts', '.js')),
        ),
    ].map((path) => join(folder, path)),
    options: {
      ...LENIENT,
      ...(config && settingsIn(config)),
      types: ['node'],
      lib: sources.some(({ text }) =>
        /\b(document|window)\.|\bHTML\w*Element\b|\balert\(/.test(text),
      )
        ? ['lib.esnext.full.d.ts']
        : ['lib.esnext.d.ts'],
    },
  });
  const fileOf = (tree: ts.SourceFile): string =>
    relative(folder, tree.fileName).replaceAll('\\', '/');
  const placeOf = (node: ts.Node): Place => ({
    file: fileOf(node.getSourceFile()),
    line: lineOf(node),
  });
  const hierarchy = new Hierarchy(
    program,
    ownFilesIn(program).filter((tree) => sources.some(({ path }) => path === fileOf(tree))),
  );
  const observations = [
    kindQuestionsIn,
    openStateIn,
    leaksIn,
    hollowSubclassesIn,
    largeClassesIn,
  ].flatMap((find) => find(hierarchy));
  const typeErrors = typeErrorsIn(program, hierarchy.trees).map((error) => ({
    kind: 'type-error' as const,
    file: fileOf(error.file),
    line: error.file.getLineAndCharacterOfPosition(error.start).line + 1,
    sentence: messageOf(error).replace(/\n.*/s, '').replaceAll(folder.replaceAll('\\', '/'), ''),
  }));
  const seen = observations.map(({ kind, node, sentence }) => ({
    kind,
    ...placeOf(node),
    sentence,
  }));
  const described = (kind: ClassOrInterface): DesignClass => ({
    ...describe(kind, hierarchy),
    ...placeOf(kind),
  });
  return {
    classes: hierarchy.classes.map(described),
    interfaces: hierarchy.interfaces.map(described),
    assignment: askedClassesIn(hierarchy).map(({ sentence, nodes }) => ({
      sentence,
      places: nodes.map(placeOf),
    })),
    specs: {
      files: specs.length,
      tests: specs.flatMap(({ text }) => text.match(/(?<![\w.])(it|test)(\.each)?\s*[(`<]/g) ?? [])
        .length,
    },
    findings: [...seen, ...typeErrors].map((finding) => ({ ...finding, ...KINDS[finding.kind] })),
    questions: questionsAbout(hierarchy, observations).map(({ node, ...texts }) => ({
      ...placeOf(node),
      ...texts,
    })),
  };
}

/** A package that is not installed here is no error, and nor is what follows from its absence. */
function typeErrorsIn(
  program: ts.Program,
  trees: readonly ts.SourceFile[],
): ts.DiagnosticWithLocation[] {
  const errors = errorsIn(program, trees);
  const missing = errors.filter(
    (error) => MISSING_PACKAGE.includes(error.code) && !messageOf(error).includes("module '."),
  );
  return errors.filter(
    (error) =>
      !missing.includes(error) &&
      !(missing.length > 0 && IMPLICIT_ANY.includes(error.code)) &&
      !(
        DECLARED_TWICE.includes(error.code) &&
        error.relatedInformation?.some(({ file }) => file !== error.file)
      ),
  );
}

function describe(kind: ClassOrInterface, hierarchy: Hierarchy): Omit<DesignClass, keyof Place> {
  const name = hierarchy.nameOf(kind);
  const parents = hierarchy.parentsOf(kind);
  const namesOf = (kinds: readonly ClassOrInterface[]): string[] => [
    ...new Set(kinds.map((one) => hierarchy.nameOf(one))),
  ];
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
      holds: [],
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
    holds: namesOf(
      fields.flatMap(({ node }) => kindsIn(hierarchy.checker.getTypeAtLocation(node), hierarchy)),
    ),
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
