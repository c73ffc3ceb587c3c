import { compileFunction } from 'node:vm';
import { fieldOf, isFunction } from '../../../support/fields';

export type Read = (line: unknown) => unknown;

/** Makes the `read` of a new Replay. */
export type Reader = () => Read;

export function readerIn(code: string): Reader {
  const module = { exports: {} };
  Reflect.apply(compileFunction(code, ['module']), undefined, [module]);
  const newReader = fieldOf(module.exports, 'newReader');
  return () => {
    const read = isFunction(newReader) && newReader();
    if (!isFunction(read)) throw new Error('The stand-in has no read.');
    return read;
  };
}

/** It answers as `right` does, and adds to `noticed` each bug that would have answered otherwise. */
export function shadowed(
  right: Reader,
  bugs: ReadonlyMap<string, Reader>,
  noticed: Set<string>,
): Reader {
  return () => {
    const [read, shadows] = [right(), [...bugs].map(([name, bug]) => ({ name, read: bug() }))];
    return (line) => {
      const answer = read(line);
      for (const shadow of shadows.filter(({ name }) => !noticed.has(name))) {
        try {
          if (shadow.read(line) !== answer) noticed.add(shadow.name);
        } catch {
          noticed.add(shadow.name);
        }
      }
      return answer;
    };
  };
}

/** Gives the `Replay` that a module exports our `read`. All else stays the student's. */
export function swapReplay(module: { exports: object }, reader: Reader): void {
  const name = ['Replay', 'default'].find((one) => isFunction(fieldOf(module.exports, one)));
  const replay = name ? fieldOf(module.exports, name) : module.exports;
  if (!isFunction(replay)) return;
  const reads = new WeakMap<object, Read>();
  function read(this: object, line: unknown): unknown {
    const own = reads.get(this) ?? reader();
    reads.set(this, own);
    return own(line);
  }
  const prototype = fieldOf(replay, 'prototype');
  if (isFunction(fieldOf(prototype, 'read')))
    return void Object.assign(Object(prototype), { read });
  // Its `read` is a field, which each new object gets.
  const swapped = new Proxy(replay, {
    construct(...args): object {
      const made: unknown = Reflect.construct(...args);
      return Object.assign(typeof made === 'object' && made ? made : {}, { read });
    },
  });
  Reflect.set(name ? module.exports : module, name ?? 'exports', swapped);
}
