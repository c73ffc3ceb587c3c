// A student's jest configuration is a program that needs their packages. So only its plain values are read.
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { findAll } from '../../classes/compiler/syntax';
import { isFile, namesIn, readText } from '../../support/files';
import type { SpecFile } from './runner/plan';

const SWITCHES = ['clearMocks', 'resetMocks', 'restoreMocks', 'resetModules'];

/** The settings that change which specs run, and how. */
export function jestSettingsIn(project: string): SpecFile['settings'] {
  const name = namesIn(project).find((one) => one.startsWith('jest.config.')) ?? 'package.json';
  const file = join(project, name);
  const tree = ts.createSourceFile(
    file,
    isFile(file) ? readText(file) : '',
    ts.ScriptTarget.Latest,
    true,
  );
  const valueOf = (setting: string): ts.Node | undefined =>
    propertiesIn(tree).find(({ key }) => key === setting)?.value;
  const textsIn = (value: ts.Node | undefined): string[] =>
    (value ? [value, ...findAll(value, () => true)] : [])
      .filter(ts.isStringLiteralLike)
      .map(({ text }) => text);
  const root = resolve(project, textsIn(valueOf('rootDir'))[0] ?? '');
  const placed = (text: string): string => text.replace('<rootDir>', () => root);
  const pathsIn = (setting: string): string[] =>
    textsIn(valueOf(setting)).map((text) => resolve(root, placed(text)));
  const mapper = valueOf('moduleNameMapper');
  return {
    ...Object.fromEntries(
      SWITCHES.map((one) => [one, valueOf(one)?.kind === ts.SyntaxKind.TrueKeyword]),
    ),
    setupFiles: pathsIn('setupFiles').filter(isFile),
    setupFilesAfterEnv: pathsIn('setupFilesAfterEnv').filter(isFile),
    roots: pathsIn('roots').filter((folder) => namesIn(folder).length > 0),
    testPathIgnorePatterns: textsIn(valueOf('testPathIgnorePatterns')).map(placed),
    moduleNameMapper: Object.fromEntries(
      (mapper ? propertiesIn(mapper) : [])
        .filter(({ value }) => ts.isStringLiteralLike(value))
        .map(({ key, value }) => [key, textsIn(value).map(placed)]),
    ),
  };
}

function propertiesIn(node: ts.Node): { key: string; value: ts.Node }[] {
  return findAll(node, ts.isPropertyAssignment).flatMap(({ name, initializer }) =>
    ts.isIdentifier(name) || ts.isStringLiteral(name) ? { key: name.text, value: initializer } : [],
  );
}
