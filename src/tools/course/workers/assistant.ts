import ts from 'typescript';
import { errorsIn, messageOf } from '../../classes/compiler/diagnostics';
import { nameOf } from '../../classes/compiler/class-model';
import { quietHabitIn } from '../../classes/compiler/python-habits';
import { findAll, has, lineOf } from '../../classes/compiler/syntax';
import {
  describeExplanation,
  explanationOf,
  firstErrorIn,
} from '../../classes/compiler/type-errors';
import { Hierarchy } from '../../classes/design/hierarchy';
import type { Destination, EditedFile, Questions, FileTexts, Span } from '../messages';
import { puzzleOf } from '../puzzles/levels';
import { Library } from './library';

const GLOBALS = `interface Console extends Record<'log' | 'info' | 'warn' | 'error' | 'debug', (...values: unknown[]) => void> {}
declare const console: Console;
declare const setTimeout: (action: (...args: any[]) => void, delay?: number) => number, setInterval: typeof setTimeout;
declare const clearTimeout: (timer: number | undefined) => void, clearInterval: typeof clearTimeout;
declare const performance: { now(): number };
declare function structuredClone<T>(value: T): T;`;
// The compiler's own words for `process`, `require`, `fs` and the like.
const ABOUT_NODE =
  /definitions for node|module '(node:.*|fs|readline.*|path|os|util)'|'__dirname'|'(table|group\w*|dir|time\w*|assert|count|trace|clear)' does not exist on type 'Console'/;
const NEEDS_NODE =
  'This needs Node, and cannot run in a browser. Here a program has no files and no standard input. Put its input into the program as a text, and print with `console.log`.';

/** Answers the editors' questions, with TypeScript's own language service. */
export class Assistant implements Questions {
  readonly puzzleOf = puzzleOf;
  readonly #library: Library;
  readonly #sources: readonly string[];

  constructor(fileTexts: FileTexts, sources: readonly string[]) {
    this.#library = new Library(fileTexts, sources, GLOBALS);
    this.#sources = sources;
  }

  errorsIn(draft: EditedFile): Span[] {
    const { program, tree } = this.#library.open(draft);
    return errorsIn(program, [tree])
      .slice(0, 20)
      .map((error) => {
        const { symptom, hint } = explanationOf(error, program);
        const advice = ABOUT_NODE.test(messageOf(error)) ? NEEDS_NODE : hint;
        return {
          from: error.start,
          to: error.start + error.length,
          text: advice ? `${symptom}\nHint: ${advice}` : symptom,
        };
      });
  }

  typeAt(draft: EditedFile, position: number): Span | undefined {
    this.#library.open(draft);
    const info = this.#library.service.getQuickInfoAtPosition(draft.file, position);
    const [from, text] = [info?.textSpan.start ?? 0, ts.displayPartsToString(info?.displayParts)];
    return info && text
      ? { from, to: from + info.textSpan.length, text: text.replace(/\nimport .*/, '') }
      : undefined;
  }

  definitionAt(
    file: string,
    position: number,
  ): { definition?: Destination; bodies: Destination[] } {
    const { program, tree } = this.#library.open({ file });
    const isHere = (node: ts.Node): boolean => node.getStart() <= position && position <= node.end;
    const name = findAll(tree, ts.isMemberName).find(isHere);
    const [found] =
      (name && this.#library.service.getDefinitionAtPosition(file, name.getStart())) ?? [];
    const home =
      found && /^\/(src|docs)\//.test(found.fileName) && program.getSourceFile(found.fileName);
    if (!name || !home) return { bodies: [] };
    const line = home.getLineAndCharacterOfPosition(found.textSpan.start).line + 1;
    const trees = this.#sources.flatMap((path) => program.getSourceFile(path) ?? []);
    return {
      definition: { label: name.text, file: home.fileName, line },
      bodies: bodiesFor(name, new Hierarchy(program, trees)),
    };
  }

  build(draft: EditedFile, isStepped: boolean): { said: string; modules?: FileTexts } {
    const { program, tree } = this.#library.open(draft);
    const [error, path] = [firstErrorIn(program, [tree]), draft.file.slice(1)];
    if (error) {
      const isForNode = ABOUT_NODE.test(error.symptom);
      const explanation = isForNode ? { line: error.line, hint: NEEDS_NODE } : error;
      return { said: `${describeExplanation(path, draft.text, explanation)}\n` };
    }
    const habit = quietHabitIn(tree, program.getTypeChecker());
    const said = habit ? `${path}:${lineOf(habit.node)}: warning: ${habit.hint}\n` : '';
    return { said, modules: this.#library.modulesOf(draft.file, isStepped ? 'lines' : undefined) };
  }
}

/** Nothing, if the method that is named is the only one that can run. */
function bodiesFor(name: ts.MemberName, hierarchy: Hierarchy): Destination[] {
  const { parent } = name;
  const isCall = ts.isPropertyAccessExpression(parent) && parent.name === name;
  if (isCall ? parent.expression.kind === ts.SyntaxKind.SuperKeyword : !ts.isFunctionLike(parent))
    return [];
  const kind = hierarchy.kindOf(isCall ? parent.expression : parent.parent);
  const classes = kind ? [kind, ...hierarchy.descendantsOf(kind)].filter(ts.isClassLike) : [];
  const found = classes.flatMap((one) =>
    has(one, 'Abstract') ? [] : (hierarchy.lookUp(one, name.text) ?? []),
  );
  const bodies = new Map(found.filter(({ body }) => body).map(({ node, owner }) => [node, owner]));
  const named = hierarchy.checker.getSymbolAtLocation(name)?.valueDeclaration;
  if (named && bodies.size === 1 && bodies.has(named)) return [];
  return [...bodies].map(([node, owner]) => ({
    label: `${nameOf(owner)}.${name.text}`,
    ...hierarchy.placeOf(node),
  }));
}
