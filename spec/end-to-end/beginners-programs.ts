// Programs as beginners write them. Each leans on something that only Node itself gets right.
const ESM = { 'package.json': '{ "type": "module" }' };
const config = (compilerOptions) => ({ 'tsconfig.json': JSON.stringify({ compilerOptions }) });

export const PROGRAMS = {
  'statements of every form, without semicolons': {
    'main.js': `'use strict'
      function strict() { 'use strict'; return this === undefined }
      function* count(n) { while (n--) yield n }
      const tools = { get size() { return 1 }, set size(n) {}, twice: (n = 1, ...more) => ({ n, more }), async wait() { await 0 } }
      class Bag { static made = 0
        ['a' + 1] = 1
        hold = function () {}
        static { Bag.made++ } }
      outer: for (var i = 0; i < 3; i++) for (const j of count(2)) if (j) continue outer; else if (i) break outer; else ;
      do i--; while (i > 0)
      switch (i) { case 0: let inner = 1; console.log(inner)
        default: console.log('on') }
      for (const key in { a: 1 }) console.log(key, hoisted())
      function hoisted() { var late = 2; return late }
      try { throw 'no' } catch { console.log('caught') } finally { console.log('done') }
      console.log(strict(), tools.size, tools.twice(), new Bag(), Bag.made, tools.twice.name, tools.twice.length)
      // The file ends in a comment`,
  },
  'what only TypeScript has': {
    'main.ts': `declare const given: number;
      declare global { var shared: number; }
      enum Size { Small, Big }
      namespace Shop { export const open = true; export function price(size: Size): number { return size + 1; } }
      namespace OnlyTypes { export type Name = string; }
      function pick(n: number): number;
      function pick(this: void, n: number, { by = 1 }: { by?: number } = {}) { return n * by; }
      abstract class Item<T> { abstract name: T; declare extra: string; constructor(protected size = Size.Big) {} }
      class Hat extends Item<string> { name = 'hat'; constructor(readonly color: string) { console.log('before'); super(); } }
      export let total = <number>pick(2) satisfies number;
      total++;
      console.log(Shop.price(Size.Big), new Hat('red'), total, typeof given);
      export default total;`,
  },
  'a method that is printed, and not called': {
    'main.js': `class Dog { speak() { for (const n of [1]) if (n) throw 'no'; } }
      const half = (n) => n / 2;
      console.log('It says ' + new Dog().speak, String(half));`,
  },
  'ticks and promises': {
    'main.js': `class Cook { async boil() { return 'egg'; } async *menu() { yield await this.boil(); } }
      setTimeout(() => console.log('timer'), 20);
      new Cook().boil().then(console.log);
      Promise.resolve().then(() => 1).then(() => console.log('second step'));
      process.nextTick(() => console.log('tick'));
      (async () => { for await (const dish of new Cook().menu()) console.log(dish, 'served'); })();`,
  },
  'output that goes round console': {
    'main.js': `class Bell { ring() { require('fs').writeSync(1, 'ding\\n'); process.stdout.write('dong\\n'); } }
      new Bell().ring();`,
  },
  'a self-test in a helper': {
    'main.ts': `import { Dice } from './dice';
      if (require.main === module) console.log(new Dice().sides, require('path').basename(__dirname));
      console.log(Object.keys(process.env).filter((name) => name.startsWith('HANABI')));`,
    'dice.ts': `export class Dice { sides = 6; }
      if (require.main === module) console.log('self-test');`,
  },
  'modules with a barrel of types': {
    ...ESM,
    ...config({ module: 'nodenext', target: 'es2022' }),
    'main.ts': `import { Circle, Size, type Shape } from './shapes/index.js';
      const shape: Shape = await Promise.resolve(new Circle(Size.Big));
      process.nextTick(() => console.log('tick'));
      void Promise.resolve().then(() => console.log('promise'));
      console.log(shape.area(), typeof require, import.meta.url.includes('main.'));`,
    'shapes/index.ts': "export { Shape, Circle, Size } from './circle.js';",
    'shapes/circle.ts': `export interface Shape { area(): number }
      export const enum Size { Small = 1, Big = 3 }
      export class Circle implements Shape { constructor(private r: Size) {} area() { return 3 * this.r ** 2; } }`,
  },
  'a circle of imports': {
    'main.ts': "import { Dog } from './dog';\nconsole.log(new Dog());",
    'animal.ts': "import { Dog } from './dog';\nexport class Animal { static pet = new Dog(); }",
    'dog.ts': "import { Animal } from './animal';\nexport class Dog extends Animal {}",
  },
  'old decorators, and fields set the old way': {
    ...config({ target: 'es2016', module: 'commonjs', experimentalDecorators: true }),
    'main.ts': `function loud(_: object, name: string, { value }: PropertyDescriptor) {
        return { value(this: object) { return \`\${name}: \${value.call(this)}!\`; } };
      }
      function named(kind: Function) { console.log(kind.name); }
      class Pet { name = 'Rex'; }
      @named class Dog extends Pet { name: string; @loud bark() { return this.name; } }
      console.log(new Dog().bark(), new Dog());`,
  },
  'new decorators': {
    'main.ts': `function named(kind: unknown, { name }: ClassDecoratorContext) { console.log(name); }
      @named class Dog { static all = [new this()]; accessor age = 3; bark() { return this.age; } }
      console.log(Dog.all[0].bark());`,
  },
  'questions at the keyboard': {
    'main.js': `const rl = require('readline').createInterface({ input: process.stdin });
      class Bank { #sum = 0; set deposit(n) { this.#sum += n; } get sum() { return this.#sum; } }
      const bank = new Bank();
      rl.on('line', (line) => { bank.deposit = Number(line); console.log(bank.sum); });
      rl.on('close', () => { process.exitCode = bank.sum; });
      process.on('exit', () => console.log('closed with', bank.sum));`,
  },
  'a rejection that nobody handles': {
    'main.mjs': `import Shop from './shop.cjs';
      console.log('open');
      new Shop().sell();`,
    'shop.cjs':
      "module.exports = class Shop { async sell() { await null; throw new RangeError('sold out'); } };",
  },
  'data beside the code': {
    'main.js': `const fs = require('fs');
      const { title } = require('./book.json');
      const Reader = require('./' + 'reader');
      for (const word of new Reader(fs.readFileSync(__dirname + '/text.txt', 'utf8'))) console.log(title, word);`,
    'reader.js': `module.exports = class { constructor(text) { this.words = text.split(' ') }
      *[Symbol.iterator]() { yield
        yield* this.words } }`,
    'book.json': '{ "title": "Tales" }',
    'text.txt': 'once upon',
  },
  'a handler of its own': {
    'main.mjs':
      "process.on('uncaughtException', (error) => console.log('sorry:', error.message));\nthrow new Error('no deck');",
  },
  'a lib that is too old': {
    ...config({ target: 'es2017', lib: ['es2020'], module: 'commonjs' }),
    'main.ts': "console.log('a-b'.replaceAll('-', '+'));",
  },
  'a misspelt member of an enum': { 'main.ts': 'enum Suit { Hearts }\nconsole.log(Suit.Clubs);' },
};
