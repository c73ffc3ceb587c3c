import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A folder as it was handed in. No run of a spec may find what an earlier run has written. */
export class Snapshot {
  readonly #files = new Map<string, Buffer | 'folder'>();
  #state: string;

  constructor(readonly folder: string) {
    for (const path of this.#paths())
      this.#files.set(path, statSync(path).isDirectory() ? 'folder' : readFileSync(path));
    this.#state = this.#presentState();
  }

  restore(): void {
    if (this.#presentState() === this.#state) return;
    for (const name of readdirSync(this.folder))
      rmSync(join(this.folder, name), { recursive: true });
    for (const [path, bytes] of this.#files) {
      if (bytes === 'folder') mkdirSync(path);
      else writeFileSync(path, bytes);
    }
    this.#state = this.#presentState();
  }

  /** A folder comes before what is in it. */
  #paths(): string[] {
    const names = readdirSync(this.folder, { recursive: true, encoding: 'utf8' });
    return names.sort().map((name) => join(this.folder, name));
  }

  #presentState(): string {
    return this.#paths()
      .map((path) => `${path} ${statSync(path).ctimeMs}`)
      .join();
  }
}
