import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stateOf } from '../../../support/files';

/** A folder as it was handed in. No run of a spec may find what an earlier run has written. */
export class Snapshot {
  readonly #files = new Map<string, Buffer | 'folder'>();
  #state: string;

  constructor(readonly folder: string) {
    for (const path of this.#paths())
      this.#files.set(path, statSync(path).isDirectory() ? 'folder' : readFileSync(path));
    this.#state = stateOf(this.folder);
  }

  restore(): void {
    if (stateOf(this.folder) === this.#state) return;
    for (const name of readdirSync(this.folder))
      rmSync(join(this.folder, name), { recursive: true });
    for (const [path, bytes] of this.#files) {
      if (bytes === 'folder') mkdirSync(path);
      else writeFileSync(path, bytes);
    }
    this.#state = stateOf(this.folder);
  }

  /** A folder comes before what is in it. */
  #paths(): string[] {
    const names = readdirSync(this.folder, { recursive: true, encoding: 'utf8' });
    return names.sort().map((name) => join(this.folder, name));
  }
}
