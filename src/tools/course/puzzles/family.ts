import type { Random } from '../../players/random';

/** In each, the second is a kind of the first, and the third of the second. The last fits under any of the three. */
const NAMES = [
  ['Animal', 'Bird', 'Parrot', 'Pet'],
  ['Vehicle', 'Car', 'Taxi', 'Wreck'],
  ['Plant', 'Tree', 'Pine', 'Sapling'],
  ['Person', 'Worker', 'Cook', 'Beginner'],
  ['Building', 'House', 'Cottage', 'Ruin'],
];

/** A few classes with one superclass at their top, as a puzzle is being written. */
export class Family {
  readonly names: readonly string[];
  readonly #random: Random;
  readonly #parents = new Map<string, string>();
  readonly #members = new Map<string, string[]>();

  constructor(random: Random, size = random.pick([3, 4])) {
    this.#random = random;
    this.names = random.pick(NAMES).slice(0, size);
    this.names.forEach((name, at) => {
      const parent = this.names[at < 3 ? at - 1 : random.below(3)];
      if (parent) this.#parents.set(name, parent);
      this.#members.set(name, []);
    });
  }

  get top(): string {
    return this.names[0] ?? '';
  }

  /** Gives a member to the top class, and to some of the others. `textOf` gets a class's name in small letters. */
  spread(textOf: (word: string, isTop: boolean) => string): void {
    for (const name of this.names)
      if (name === this.top || this.#random.below(2) === 0)
        this.add(name, textOf(name.toLowerCase(), name === this.top));
  }

  add(name: string, member: string): void {
    this.#members.get(name)?.push(member);
  }

  anySubclass(): string {
    return this.#random.pick(this.names.slice(1));
  }

  /** A variable that holds an object of a subclass. Its type is that class, or one above it. */
  variable(name: string, args = '', actual = this.anySubclass()): string {
    return `const ${name}: ${this.#random.pick(this.#chainOf(actual))} = new ${actual}(${args});`;
  }

  lines(): string[] {
    return this.names.flatMap((name) => {
      const [, parent, ...higher] = this.#chainOf(name);
      const inherited = [parent ?? '', ...higher].flatMap((one) => this.#members.get(one) ?? []);
      const members = (this.#members.get(name) ?? []).map((member) => {
        const isOverride = inherited.some((one) => nameOf(one) === nameOf(member));
        return `  ${isOverride && nameOf(member) !== 'constructor' ? 'override ' : ''}${member}`;
      });
      const head = `class ${name}${parent ? ` extends ${parent}` : ''} {`;
      return members.length > 0 ? [head, ...members, '}'] : [`${head}}`];
    });
  }

  #chainOf(name: string | undefined): string[] {
    return name ? [name, ...this.#chainOf(this.#parents.get(name))] : [];
  }
}

function nameOf(member: string): string | undefined {
  return /^\w+/.exec(member)?.[0];
}
