// Node loads this before the program of `hanabi run`, and again in the thread of its `import` hooks.
import { type LoadHook, register, type ResolveHook } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { settingsIn } from '../tools/classes/compiler/compiler';
import { Translator } from '../tools/classes/compiler/translate';
import { isOwnFile, OwnCode, thisPackage } from '../tools/classes/recorder/own-code';
import { fieldOf, textField } from '../tools/support/fields';
import { fileImported } from '../tools/support/imports';
import { printCalls, watchProgram, writePage } from './watch-program';

const THIS_PACKAGE = 'hanabi-oop:api';

const order: unknown = JSON.parse(process.env.HANABI_RUN ?? '{}');
const [config, page] = [textField(order, 'config'), textField(order, 'page')];
const records = fieldOf(order, 'calls') === true || page !== undefined;
const settings = config ? settingsIn(config) : {};
const code = new OwnCode({ settings, records, guardsLoops: records });

export const resolve: ResolveHook = (name, context, next) => {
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
  // With no source, Node goes on to its `require`.
  return {
    format,
    source: format === 'module' ? code.javaScriptOf(file, format) : undefined,
    shortCircuit: true,
  };
};

function ownFileAt(url = ''): string | undefined {
  return url.startsWith('file:') && isOwnFile(fileURLToPath(url)) ? fileURLToPath(url) : undefined;
}

function hookImport(): void {
  Reflect.set(globalThis, Symbol.for(THIS_PACKAGE), thisPackage);
  // The newest Node has a second kind of hook, and warns of this one.
  const { noDeprecation } = process;
  Reflect.set(process, 'noDeprecation', true);
  register(pathToFileURL(__filename));
  Reflect.set(process, 'noDeprecation', noDeprecation);
}

if (isMainThread) {
  code.hookRequire();
  if (fieldOf(order, 'format') === 'module') hookImport();
  delete process.env.HANABI_RUN;
  if (page !== undefined) watchProgram(writePage(page));
  else watchProgram(records ? printCalls() : undefined);
}
