import { Board } from '../../solution/board/board';
import { Hand } from '../../solution/board/hand';
import { Knowledge } from '../../solution/board/knowledge';
import { Table } from '../../solution/board/table';
import { Command } from '../../solution/commands/command';
import { GameController } from '../../solution/game-controller';
import { Player } from '../../solution/players/player';
import { type Catalog, type ClassInfo, declarerAbove, methodsOf, prototypesOf } from './catalog';
import { Patches } from './patches';

const MAX_DEPTH = 12;

// Every method of a player or a command is recorded. Of the other classes, only these teach.
const STEPS = new Map<object, string[]>([
  [GameController.prototype, ['takeTurn']],
  [Board.prototype, ['play', 'drop', 'tell']],
]);
// What these do inside is left out too.
const LEAVES = new Map<object, string[]>([
  [Board.prototype, ['viewFrom']],
  [Hand.prototype, ['take', 'learn']],
  [Knowledge.prototype, ['misfitOn', 'isSafeOn']],
  [Table.prototype, ['accepts', 'put']],
]);

/** One method call. Its repeats by the same caller are folded into it. */
export interface Call {
  readonly objectClass: ClassInfo;
  /** The class whose method body ran. */
  readonly owner: ClassInfo;
  readonly method: string;
  readonly isThroughSuper: boolean;
  /** Which object it is, if that is worth saying. */
  readonly who: string;
  times: number;
  readonly calls: Call[];
}

/** A method body, and where it is kept. */
interface Body {
  readonly holder: object;
  readonly method: string;
  readonly isLeaf: boolean;
}

/** Records the calls of a real run, by wrapping methods until it is closed. */
export class Recorder {
  readonly #catalog: Catalog;
  readonly #patches = new Patches();
  readonly #watched = new Set<object>();
  /** Where the next call is noted. It is undefined while calls are not wanted. */
  #siblings: Call[] | undefined;
  #depth = 0;

  constructor(catalog: Catalog) {
    this.#catalog = catalog;
    for (const table of [STEPS, LEAVES]) {
      for (const [holder, methods] of table) {
        for (const method of methods) this.#wrap({ holder, method, isLeaf: table === LEAVES });
      }
    }
  }

  /** Watches the methods of an object's class and superclasses, and fields that override them. */
  watch(object: object): void {
    const objectClass = this.#catalog.classOf(object);
    for (const holder of [object, ...prototypesOf(object)]) {
      if (this.#watched.has(holder)) continue;
      const methods = methodsOf(holder).filter(
        ({ name }) => holder !== object || declarerAbove(objectClass, name),
      );
      if (methods.length === 0) continue;
      this.#watched.add(holder);
      for (const { name } of methods) this.#wrap({ holder, method: name, isLeaf: false });
    }
  }

  async record<T>(work: () => Promise<T>): Promise<{ value: T; calls: Call[] }> {
    const calls: Call[] = [];
    this.#siblings = calls;
    try {
      return { value: await work(), calls };
    } finally {
      this.#siblings = undefined;
    }
  }

  close(): void {
    this.#patches.restore();
  }

  #wrap(body: Body): void {
    this.#patches.wrap(body.holder, body.method, (self, args, proceed) => {
      const siblings = this.#siblings;
      if (!siblings) return proceed();
      for (const arg of args) if (arg instanceof Command) this.watch(arg);
      const call = foldInto(siblings, this.#callOf(self, body));
      this.#depth++;
      this.#siblings = body.isLeaf || this.#depth === MAX_DEPTH ? undefined : call.calls;
      try {
        return proceed();
      } finally {
        this.#depth--;
        this.#siblings = siblings;
      }
    });
  }

  #callOf(self: object, { holder, method }: Body): Call {
    return {
      objectClass: this.#catalog.classOf(self),
      owner: this.#catalog.classOf(holder),
      method,
      // An ordinary call would have found another body first.
      isThroughSuper: Reflect.get(self, method) !== Reflect.get(holder, method),
      who: whoIs(self),
      times: 0,
      calls: [],
    };
  }
}

function foldInto(siblings: Call[], call: Call): Call {
  const same = siblings.find(
    ({ objectClass, owner, method, who }) =>
      objectClass === call.objectClass &&
      owner === call.owner &&
      method === call.method &&
      who === call.who,
  );
  if (!same) siblings.push(call);
  (same ?? call).times++;
  return same ?? call;
}

function whoIs(object: object): string {
  if (object instanceof Player) return object.name;
  return object instanceof Board ? 'the board that both players share' : '';
}
