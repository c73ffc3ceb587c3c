// Node loads this before the program of `hanabi run`, and an older Node again in the thread of its `import` hooks.
import Module, { type LoadHook, type ResolveHook } from 'node:module';
import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { settingsIn } from '../tools/classes/compiler/compiler';
import { Translator } from '../tools/classes/compiler/translate';
import { OwnCode, ownFileAt, thisPackage } from '../tools/classes/recorder/own-code';
import { showSourcesAsWritten } from '../tools/classes/recorder/written-source';
import { fieldOf, isFunction, textField } from '../tools/support/fields';
import { fileImported } from '../tools/support/imports';
import { printCalls, watchProgram, writePage } from './watch-program';

const THIS_PACKAGE = 'hanabi-oop:api';

const order: unknown = JSON.parse(process.env.HANABI_RUN ?? '{}');
const [config, page] = [textField(order, 'config'), textField(order, 'page')];
const records = page ? 'lines' : fieldOf(order, 'calls') === true ? 'calls' : undefined;
const settings = config ? settingsIn(config) : {};
const code = new OwnCode({ settings, records, guardsLoops: !!records });

export const resolve: ResolveHook = (name, context, next) => {
  if ([...context.conditions].includes('require')) return next(name, context);
  if (name === 'hanabi-oop') return { url: THIS_PACKAGE, shortCircuit: true };
  const importer = ownFileAt(context.parentURL);
  const file = importer && fileImported(name, importer);
  return next(file ? pathToFileURL(file).href : name, context);
};

export const load: LoadHook = (url, context, next) => {
  if (url === THIS_PACKAGE) {
    const names = Object.getOwnPropertyNames(thisPackage()).join();
    const source = `const api = globalThis[Symbol.for('${THIS_PACKAGE}')](); export const { ${names} } = api; export default api;`;
    return { format: 'module', source, shortCircuit: true };
  }
  const file = ownFileAt(url);
  if (!file) return next(url, context);
  const format = file.endsWith('.ts') ? 'module' : new Translator(settings).formatOf(file);
  // With no source, the hook's own thread lets Node go on to its `require`.
  return {
    format,
    source: format === 'module' || isMainThread ? code.javaScriptOf(file, format) : undefined,
    shortCircuit: true,
  };
};

function hookImport(): void {
  Reflect.set(globalThis, Symbol.for(THIS_PACKAGE), thisPackage);
  // A newer Node runs hooks in this thread, and warns of the kind that has a thread of its own.
  const registerHooks = fieldOf(Module, 'registerHooks');
  if (isFunction(registerHooks)) registerHooks({ resolve, load });
  else Module.register(pathToFileURL(__filename));
}

if (isMainThread) {
  code.hookRequire();
  showSourcesAsWritten();
  if (fieldOf(order, 'format') === 'module') hookImport();
  delete process.env.HANABI_RUN;
  if (page !== undefined) watchProgram(code, writePage(page));
  else watchProgram(code, records ? printCalls() : undefined);
}
