import crypto from 'node:crypto';

const NEW_YEAR = Date.UTC(2026, 0);

/** Gives every run of a spec the same random numbers. */
export class Chance {
  #seed = 1;
  #ticks = 0;

  /** Each spec has its own series, so what an earlier one has drawn makes no difference. */
  restart(spec: number): void {
    this.#seed = crypto.createHash('sha256').update(String(spec)).digest().readUInt32BE();
    this.#ticks = 0;
  }

  takeOver(global: typeof globalThis): void {
    const randomInt = (one: number, other = 0): number =>
      Math.min(one, other) + Math.floor(this.#random() * Math.abs(other - one));
    const randomBytes = (length: number): Buffer =>
      Buffer.from(Array.from({ length }, () => randomInt(256)));
    const randomUUID = (): string =>
      'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => randomInt(16).toString(16));
    global.Math.random = (): number => this.#random();
    Object.assign(crypto, { randomInt, randomBytes, randomUUID });
    Object.assign(crypto.webcrypto, { randomUUID });
  }

  /** The time is a common seed. This clock moves on whenever it is read. */
  takeOverClock(global: typeof globalThis): void {
    const now = (): number => NEW_YEAR + this.#ticks++;
    global.Date.now = now;
    global.Date = new Proxy(global.Date, {
      construct(Real, args, kind): object {
        const made: unknown = Reflect.construct(Real, args.length > 0 ? args : [now()], kind);
        return made ?? {};
      },
    });
  }

  /** A linear congruential generator. */
  #random(): number {
    this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) >>> 0;
    return this.#seed / 2 ** 32;
  }
}
