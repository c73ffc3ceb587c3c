/** Stands in for a method. `proceed` runs the real one. */
export type Around = (self: object, args: readonly unknown[], proceed: () => unknown) => unknown;

/** Wraps methods from outside, and puts them back afterwards. The solution needs no hook. */
export class Patches {
  readonly #undo: (() => void)[] = [];

  wrap(holder: object, name: string, around: Around): void {
    const real: unknown = Reflect.get(holder, name);
    if (typeof real !== 'function') throw new Error(`There is no method ${name} to watch.`);
    Reflect.set(holder, name, function (this: object, ...args: unknown[]): unknown {
      return around(this, args, (): unknown => Reflect.apply(real, this, args));
    });
    this.#undo.unshift(() => Reflect.set(holder, name, real));
  }

  restore(): void {
    for (const undo of this.#undo.splice(0)) undo();
  }
}
