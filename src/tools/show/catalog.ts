import type { OwnFile } from '../classes/own-file';
import { readClassIndex } from './class-index';
import { type Declaration, declarationsIn, type Method } from './declarations';

/** A class of the running program, with what its source says of it. */
export interface ClassInfo extends Declaration {
  readonly superclass: ClassInfo | undefined;
}

/** Finds the declaration of a running class, in this package or in a student's files. */
export class Catalog {
  readonly #builtIn = readClassIndex();
  readonly #ownFiles: readonly OwnFile[];
  readonly #known = new Map<object, ClassInfo>();

  constructor(ownFiles: readonly OwnFile[] = []) {
    this.#ownFiles = ownFiles;
  }

  /** The class of an object, or the class whose prototype this is. */
  classOf(object: object): ClassInfo {
    const { constructor } = object;
    const known = this.#known.get(constructor);
    if (known) return known;
    const [prototype = {}, above] = [object, ...prototypesOf(object)].filter((holder) =>
      Object.hasOwn(holder, 'constructor'),
    );
    const info = { ...this.#declarationOf(prototype), superclass: above && this.classOf(above) };
    this.#known.set(constructor, info);
    return info;
  }

  #declarationOf(prototype: object): Declaration {
    const { name } = prototype.constructor;
    // A student's class may have the name of a built-in one, so it is known by its text.
    const own = this.#ownFiles.find(({ javaScript }) =>
      javaScript.includes(String(prototype.constructor)),
    );
    const declarations = own ? declarationsIn(own.path, own.source) : [];
    const declared = (own ? declarations : this.#builtIn).find((one) => one.name === name);
    return (
      declared ?? { name, file: own?.path ?? '', isAbstract: false, methods: methodsOf(prototype) }
    );
  }
}

/** The prototypes in which a method of this object is looked up, in order. */
export function prototypesOf(object: object): object[] {
  const prototype = Reflect.getPrototypeOf(object);
  const isRoot = !prototype || !Reflect.getPrototypeOf(prototype);
  return isRoot ? [] : [prototype, ...prototypesOf(prototype)];
}

/** The functions that an object holds itself. Getters are left out. */
export function methodsOf(holder: object): Method[] {
  return Object.entries(Object.getOwnPropertyDescriptors(holder))
    .filter(([name, { value }]) => name !== 'constructor' && typeof value === 'function')
    .map(([name, { value }]) => ({ name, isAbstract: false, source: String(value) }));
}

export function methodIn(info: ClassInfo, name: string): Method | undefined {
  return info.methods.find((method) => method.name === name);
}

/** The nearest class above this one that declares a method. */
export function declarerAbove({ superclass }: ClassInfo, name: string): ClassInfo | undefined {
  return superclass && (methodIn(superclass, name) ? superclass : declarerAbove(superclass, name));
}
